package org.earthshade.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ReliabilityTest {
    @Test
    void theErrorIsTheMeanGapBetweenStatedAndObserved() {
        var reliability = Reliability.of(new double[] {0, 0, 0.25, 1}, new double[] {0.25, 1, 1, 1});

        assertThat(reliability.stated()).containsExactly(0, 0.25, 1);
        assertThat(reliability.observed()).containsExactly(0, 0.5, 0.75);
        assertThat(reliability.calibrationError()).isEqualTo((2 * 0.25 + 4 * 0.25) / 8);
        assertThat(reliability.baseRate()).isEqualTo(0.5);
    }

    @Test
    void noneInTwentyMayStillBeOneInSix() {
        // Wilson's upper limit for no successes is z²/(n + z²).
        assertThat(Share.of(0, 20).low()).isCloseTo(0, within(1e-9));
        assertThat(Share.of(0, 20).high()).isCloseTo(0.1611, within(1e-4));
    }
}
