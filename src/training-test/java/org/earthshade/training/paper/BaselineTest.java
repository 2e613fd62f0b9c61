package org.earthshade.training.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.earthshade.simulation.PaperSimulator.SAMPLES;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.earthshade.astro.Robust;
import org.earthshade.simulation.PaperNoise;
import org.earthshade.simulation.PaperTransit;
import org.junit.jupiter.api.Test;

class BaselineTest {
    private final SplittableRandom random = new SplittableRandom(1);
    private final double[] noise = new PaperNoise(10, 20, 100, 20_000, 20_000, 80).realiseMicromag(random);

    @Test
    void findsATransitsPeriodAndScoresItAboveTheNoise() {
        var peak = Baseline.search(new PaperTransit(3333, 400, 90, 0.1, 150).addedTo(noise));

        assertThat(peak.periodMinutes()).isCloseTo(3333, withinPercentage(0.1));
        assertThat(peak.zScore()).isGreaterThan(2 * Baseline.search(noise).zScore());
    }

    @Test
    void periodogramMatchesPlainBoxLeastSquares() {
        float[] bins = new float[SAMPLES / 2];
        for (int i = 0; i < bins.length; i++) bins[i] = (float) random.nextGaussian();

        double[] power = Baseline.periodogram(bins);

        for (int p = 0; p < power.length; p += 37) {
            // The fast form counts a box that the curve's end cuts as wholly in or out.
            assertThat(power[p]).isCloseTo(plainPower(bins, Baseline.PERIODS[p]), withinPercentage(3));
        }
    }

    @Test
    void theFilterPassesOnlyWhatIsFasterThan6200Minutes() {
        assertThat(kept(9000)).isLessThan(0.1);
        assertThat(kept(4500)).isGreaterThan(0.9);
    }

    @Test
    void brighteningsGoToTheMovingMedianAndDipsStay() {
        noise[3000] -= 1000;
        noise[4000] += 1000;

        double[] cleaned = Baseline.withoutBrightenings(noise);

        assertThat(cleaned[3000]).isCloseTo(Robust.median(noise, 2950, 3050), within(1e-9));
        assertThat(cleaned[4000]).isEqualTo(noise[4000]);
    }

    private static double kept(double periodMinutes) {
        double[] wave = new double[SAMPLES];
        Arrays.setAll(wave, i -> Math.sin(2 * Math.PI * 5 * i / periodMinutes + 1));
        return Arrays.stream(Baseline.highPassed(wave)).map(x -> 2 * x * x).sum() / SAMPLES;
    }

    private static double plainPower(float[] bins, double period) {
        double best = 0;
        for (int width : Baseline.WIDTHS) {
            for (int phase = 0; phase < period; phase++) {
                double sum = 0;
                int count = 0;
                for (int row = 0; row * period < bins.length; row++) {
                    int start = (int) Math.round(row * period) + phase;
                    for (int i = start; i < Math.min(start + width, bins.length); i++, count++) sum += bins[i];
                }
                best = Math.max(best, sum / Math.sqrt(count * (1 - (double) count / bins.length)));
            }
        }
        return best;
    }
}
