package org.earthshade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.earthshade.simulation.PaperSimulator.SAMPLES;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PaperSimulatorTest {
    private final SplittableRandom random = new SplittableRandom(1);

    static Stream<PaperNoise> corners() {
        return Stream.of(
                new PaperNoise(125, 40, 50, 600, 1000, 35),
                new PaperNoise(5, 1, 125, 600, 30_000, 35),
                new PaperNoise(80, 600, 90, 30_000, 30_000, 116));
    }

    /// Half the mean squared difference at a lag is k(0) − k(lag). Unlike the covariance itself, a few hundred curves
    /// measure it well even where the spots outlive the curve.
    @ParameterizedTest
    @MethodSource("corners")
    void noiseHasThePapersCovariance(PaperNoise noise) {
        int[] lags = {1, 4, 12, 60, 120, 1000, 6000};
        double[] halfSquares = new double[lags.length];
        double variance = 0;
        int curves = 600;
        for (int curve = 0; curve < curves; curve++) {
            double[] x = noise.realiseMicromag(random);
            for (int i = 0; i < SAMPLES; i++) variance += x[i] * x[i] / SAMPLES / curves;
            for (int k = 0; k < lags.length; k++) {
                int pairs = SAMPLES - lags[k];
                for (int i = 0; i < pairs; i++) {
                    halfSquares[k] += Math.pow(x[i + lags[k]] - x[i], 2) / 2 / pairs / curves;
                }
            }
        }
        assertThat(variance).isCloseTo(kernel(noise, 0), withinPercentage(12));
        for (int k = 0; k < lags.length; k++) {
            assertThat(halfSquares[k])
                    .as("lag %d", lags[k])
                    .isCloseTo(kernel(noise, 0) - kernel(noise, 5 * lags[k]), withinPercentage(lags[k] < 500 ? 4 : 12));
        }
    }

    @Test
    void parametersFollowThePapersDistributions() {
        assertFollows(() -> PaperNoise.draw(random).redMicromag(), logUniform(5, 125));
        assertFollows(() -> PaperNoise.draw(random).redMinutes(), logUniform(1, 10 * 60));
        assertFollows(() -> PaperNoise.draw(random).spotMicromag(), logUniform(50, 125));
        assertFollows(() -> PaperNoise.draw(random).rotationMinutes(), logUniform(10 * 60, 500 * 60));
        assertFollows(() -> PaperNoise.draw(random).spotLifeMinutes(), logUniform(1000, 500 * 60));
        assertFollows(() -> PaperNoise.draw(random).whiteMicromag(), a -> Math.pow(Math.log(a / 35) / 0.2 / 6, 3));
        assertFollows(() -> PaperTransit.draw(random).depthMicromag(), logUniform(100, 1000));
        assertFollows(() -> PaperTransit.draw(random).durationMinutes(), logUniform(30, 200));
        assertFollows(() -> PaperTransit.draw(random).periodMinutes(), logUniform(1000, 6100));
        assertFollows(() -> PaperTransit.draw(random).slopeShare(), share -> (share - 0.01) / 0.29);
        assertFollows(() -> phase(PaperTransit.draw(random)), phase -> phase);
    }

    @Test
    void aTransitIsATrapezoidThatMayStartBeforeTheCurve() {
        double[] x = new PaperTransit(1000, 990, 100, 0.2, 400).addedTo(new double[SAMPLES]);

        assertThat(Arrays.copyOfRange(x, 5, 10)).containsExactly(400, 400, 200, 0, 0);
        assertThat(Arrays.stream(x, 100, 300).sum() * 5).isCloseTo(400 * 90, within(1e-6));
    }

    @Test
    void artifactsHaveThePapersRatesAndSizes() {
        double[] x = new double[4_000_000];
        PaperSimulator.addArtifacts(x, random);

        // Jumps have no mean. Their power is rate × σ² × the mean of 1/(1 − exp(−10 min/τ)), which is 3.60.
        assertThat(Arrays.stream(x).average().orElseThrow()).isCloseTo(-0.01 * 250, withinPercentage(7));
        assertThat(Arrays.stream(x).map(v -> v * v).average().orElseThrow())
                .isCloseTo(0.01 * 2 * 250 * 250 + 5e-4 * 500 * 500 * 3.60, withinPercentage(5));
    }

    @Test
    void anIndexFixesAPairAndSplitsShareNone() {
        var pair = PaperSimulator.pair(Split.TEST, 7, Variant.CLEAN);

        assertThat(PaperSimulator.pair(Split.TEST, 7, Variant.CLEAN).noiseMicromag())
                .isEqualTo(pair.noiseMicromag());
        assertThat(PaperSimulator.pair(Split.TEST, 7, Variant.ARTIFACTS).transit())
                .isEqualTo(pair.transit());
        assertThat(PaperSimulator.pair(Split.TRAIN, 7, Variant.CLEAN).noise()).isNotEqualTo(pair.noise());
        assertThat(PaperSimulator.pair(Split.TEST, 8, Variant.CLEAN).noise()).isNotEqualTo(pair.noise());
    }

    @Test
    void aMillimagnitudeFainterIs921PpmLessFlux() {
        assertThat(PaperSimulator.curve(new double[] {1000}).flux()[0]).isCloseTo(1 - 920.6e-6, within(1e-7));
    }

    private static double kernel(PaperNoise n, double minutes) {
        double sine = Math.sin(Math.PI * minutes / n.rotationMinutes());
        return Math.pow(n.redMicromag(), 2) * Math.exp(-Math.pow(minutes / n.redMinutes(), 2))
                + Math.pow(n.spotMicromag(), 2)
                        * Math.exp(-sine * sine / 2 - Math.pow(minutes / n.spotLifeMinutes(), 2))
                + (minutes == 0 ? Math.pow(n.whiteMicromag(), 2) : 0);
    }

    private static double phase(PaperTransit transit) {
        return transit.epochMinutes() / transit.periodMinutes();
    }

    private static DoubleUnaryOperator logUniform(double least, double most) {
        return x -> Math.log(x / least) / Math.log(most / least);
    }

    /// Kolmogorov's test at a significance of 1e-3.
    private static void assertFollows(DoubleSupplier draw, DoubleUnaryOperator cumulative) {
        int count = 10_000;
        double[] shares = DoubleStream.generate(draw)
                .limit(count)
                .map(cumulative)
                .sorted()
                .toArray();
        double largest = 0;
        for (int i = 0; i < count; i++) largest = Math.max(largest, Math.abs(shares[i] - (i + 0.5) / count));
        assertThat(largest).isLessThan(1.95 / Math.sqrt(count));
    }
}
