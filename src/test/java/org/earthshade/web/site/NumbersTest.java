package org.earthshade.web.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.earthshade.astro.Measured;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "6.2678991, 0.00046, 6.26790 ± 0.00046",
        "2458325.50412, 0.0013, 2458325.5041 ± 0.0013",
        "12345, 678, 12350 ± 680",
        "1.234, 0.0996, 1.23 ± 0.10",
        "-0.5, 0.2, −0.50 ± 0.20",
        "3.14159, 0, 3.142"
    })
    void roundsAValueToItsError(double value, double error, String shown) {
        assertThat(Numbers.measured(Measured.symmetric(value, error))).isEqualTo(shown);
    }

    @Test
    void aRoughValueDropsEvenWholeDigits() {
        assertThat(Numbers.rough(57_007, 2)).isEqualTo("57000");
    }

    @Test
    void showsBothSidesOfALopsidedInterval() {
        assertThat(Numbers.measured(new Measured(0.3, 0.2, 0.7))).isEqualTo("0.30 +0.40/−0.10");
    }

    @ParameterizedTest
    @CsvSource({"1, >99.9%", "0.9951, 99.5%", "0.5, 50%", "0.004, 0.4%", "0, <0.1%"})
    void neverClaimsCertainty(double probability, String shown) {
        assertThat(Numbers.percent(probability)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"0.012345, 3, 0.0123", "289.8623, 2, 290", "9.996, 3, 10.0", "1, 3, 1.00", ", 3, –", "NaN, 3, –"})
    void keepsSignificantFigures(Double value, int figures, String shown) {
        assertThat(Numbers.sig(value, figures)).isEqualTo(shown);
    }
}
