package org.earthshade.web.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.AnalysisOptions.TimeRange;
import org.earthshade.input.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchFormTest {
    private static AnalysisOptions masking(String mask) {
        var noStar = new StarForm(null, null, null, null, null, null);
        return new SearchForm(null, " ", null, mask, "2457000", noStar).options();
    }

    @Test
    void anEmptyFormAsksForTheDefaults() {
        assertThat(masking("")).isEqualTo(AnalysisOptions.DEFAULTS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1330.5 to 1331; 1340 to 1341",
                "1330,5 TO 1331 ; 1340..1341;",
                "1330.5-1331, 1340 - 1341",
                "2458330.5:2458331\n1340–1341"
            })
    void readsAMaskAsPeopleTypeIt(String mask) {
        AnalysisOptions options = masking(mask);
        assertThat(options.masked())
                .containsExactly(new TimeRange(2458330.5, 2458331), new TimeRange(2458340, 2458341));
        assertThat(masking(Words.mask(options, 2457000))).isEqualTo(options);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1330", "1 to", "a to b", "5 to 4", "1 to 2 to 3"})
    void refusesAMaskThatItWouldHaveToGuessAt(String mask) {
        assertThatThrownBy(() -> masking(mask)).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,85|0.85", " 1.2 |1.2", "0,123|0.123", "−3|-3", "1e3|1000", ".5|0.5"})
    void readsNumbers(String typed, double value) {
        assertThat(Typed.number("It", typed)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5,772", "NaN", "Infinity", "1d", "0x10", "1e999"})
    void refusesWhatIsNotOneNumber(String typed) {
        assertThatThrownBy(() -> Typed.number("It", typed))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(typed);
    }
}
