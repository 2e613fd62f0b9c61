package org.earthshade.training.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class RocTest {
    @Test
    void matchesTwoGaussiansThreeSigmasApart() {
        var random = new SplittableRandom(1);
        double[] noise =
                DoubleStream.generate(random::nextGaussian).limit(10_000).toArray();
        double[] transit = DoubleStream.generate(() -> 3 + random.nextGaussian())
                .limit(10_000)
                .toArray();
        var roc = new Roc(noise, transit);

        var detected = roc.detected(0.01).getFirst();

        double threshold = roc.threshold(0.01);
        assertThat(Arrays.stream(noise).filter(score -> score > threshold)).hasSize(100);
        assertThat(Arrays.stream(transit).filter(score -> score > threshold))
                .hasSize((int) Math.round(detected.value() * 1e4));
        // Φ(3 − 2.326). Its 95% interval is ±0.025, of which the binomial error alone is only 0.008.
        assertThat(0.7497).isBetween(detected.low(), detected.high());
        assertThat((detected.high() - detected.low()) / 2).isCloseTo(0.025, within(0.008));
    }

    @Test
    void aDetectorThatAlwaysSaysTheSameDetectsNothing() {
        assertThat(new Roc(new double[200], new double[200])
                        .detected(0.01)
                        .getFirst()
                        .high())
                .isZero();
    }
}
