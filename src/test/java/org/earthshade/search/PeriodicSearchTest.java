package org.earthshade.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.earthshade.astro.Cores;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.noise.NoiseModel;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// The fast search against box least squares written as plainly as it can be.
class PeriodicSearchTest {
    private static final double SIGMA = 200e-6;
    private static final PeriodRange RANGE = new PeriodRange(1, 9);

    private record Box(double periodDays, double snr) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void findsWhatAnExhaustiveSearchFinds(int seed) {
        var draws = new Draws(seed);
        double period = draws.logUniform(1.1, 8);
        var planet = Eclipse.planet(
                new Ephemeris(draws.uniform(0, period), period), 0.0145 * Math.pow(period, 0.17), 0.4, 1);
        LightCurve curve = new Canvas(Schedule.tess(1, 30).blank(0), draws)
                .eclipse(planet)
                .whiteNoise(SIGMA)
                .curve();

        Box plain = exhaustive(curve);
        var noise = NoiseModel.learn(curve, Cores.ONE);
        Signal fast = new PeriodicSearch(noise.whiten(), RANGE, 1.0, Cores.ONE)
                .best(_ -> true)
                .orElseThrow();
        var fair = noise.relearn(List.of(fast.window(0.02))).without(List.of()).whiten();

        assertThat(plain.periodDays).isCloseTo(period, withinPercentage(0.5));
        assertThat(fast.periodDays()).isCloseTo(plain.periodDays, withinPercentage(0.5));
        assertThat(new Refiner(fair, RANGE).polish(fast).snr()).isCloseTo(plain.snr, withinPercentage(15));
    }

    private static Box exhaustive(LightCurve curve) {
        Box best = new Box(0, 0);
        double stepDays = 0.01;
        for (double period = RANGE.minDays(); period < RANGE.maxDays(); period *= 1 + 2 * stepDays / curve.spanDays()) {
            int bins = (int) (period / stepDays);
            double[] sums = new double[bins];
            int[] counts = new int[bins];
            for (int i = 0; i < curve.size(); i++) {
                int bin = (int) (curve.timeDays()[i] / period % 1 * bins);
                sums[bin] += 1 - curve.flux()[i];
                counts[bin]++;
            }
            for (int start = 0; start < bins; start++) {
                double sum = 0;
                int count = 0;
                for (int width = 0; width < 18; width++) {
                    sum += sums[(start + width) % bins];
                    count += counts[(start + width) % bins];
                    if (sum > best.snr * SIGMA * Math.sqrt(count)) {
                        best = new Box(period, sum / SIGMA / Math.sqrt(count));
                    }
                }
            }
        }
        return best;
    }
}
