package org.earthshade.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseModelTest {
    private static final double SIGMA = 100e-6;

    @Test
    void gapsAreFilledAsADenseSolveWouldFillThem() {
        LightCurve curve = new Canvas(new Schedule(30, 1, 12, 4, 0.3).blank(0), new Draws(1))
                .whiteNoise(SIGMA)
                .granulation(5 * SIGMA, 0.5)
                .curve();
        StretchNoise noise = StretchNoise.learn(new Grid(curve, curve.segments().getFirst()));
        int length = noise.used().length;
        int[] gaps = IntStream.range(0, length).filter(c -> !noise.used()[c]).toArray();
        double[] lags = new double[length];
        lags[0] = 1;
        noise.spectrum().whitenInPlace(lags);
        double[][] matrix = new double[gaps.length][gaps.length];
        double[] pull = new double[gaps.length];
        for (int i = 0; i < gaps.length; i++) {
            for (int j = 0; j < gaps.length; j++) matrix[i][j] = lags[Math.abs(gaps[i] - gaps[j])];
            for (int c = 0; c < length; c++) {
                pull[i] -= noise.used()[c] ? lags[Math.abs(gaps[i] - c)] * noise.grid().values[c] : 0;
            }
        }
        double[] exact = noise.grid().values.clone();
        var fill = new LUDecomposition(MatrixUtils.createRealMatrix(matrix))
                .getSolver()
                .solve(MatrixUtils.createRealVector(pull));
        for (int i = 0; i < gaps.length; i++) exact[gaps[i]] = fill.getEntry(i);
        noise.spectrum().whitenInPlace(exact);

        // Whitened values are about 1/σ in size.
        assertThat(noise.fill().whitened()).containsExactly(exact, within(0.1 / SIGMA));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.15, 0.4})
    void inWhiteNoiseAnEventWeighsWhatItsPointsDo(double durationDays) {
        LightCurve curve = new Canvas(Schedule.tess(4, 2).blank(0), new Draws(2))
                .whiteNoise(SIGMA)
                .curve();
        var weights = new DoubleSummaryStatistics();
        NoiseModel.learn(curve, Cores.ONE)
                .whiten()
                .forEachEvent(
                        new Ephemeris(0, 1.7),
                        durationDays,
                        (_, _, weight, coverage) -> weights.accept(weight / coverage));
        double points = Whitened.TEMPLATE_SQUARES * durationDays * 720;
        // Not knowing that the noise is white costs a little, and most for long events.
        assertThat(weights.getAverage() * SIGMA * SIGMA / points).isBetween(1 - 0.1 - durationDays / 4, 1.05);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.15, 0.4})
    void onASpottedFlaringStarTheFilterHasUnitScatterAndRingsNoDips(double durationDays) {
        var canvas = new Canvas(Schedule.kepler(3).blank(0), new Draws(3))
                .whiteNoise(SIGMA)
                .granulation(SIGMA, 0.1)
                .wave(3.3, 30, 0.01, 0.003);
        for (int day = 7; day < 270; day += 23) canvas.decay(day, 0.004, 0.04);
        var ratios = DoubleStream.builder();
        NoiseModel.learn(canvas.curve(), Cores.ONE)
                .whiten()
                .forEachEvent(
                        new Ephemeris(0, durationDays),
                        durationDays,
                        (_, signal, weight, _) -> ratios.accept(signal / Math.sqrt(weight)));
        double[] snr = ratios.build().toArray();
        assertThat(Robust.sigma(snr)).isBetween(0.85, 1.15);
        assertThat(Arrays.stream(snr).max().orElseThrow()).isLessThan(5);
    }

    @Test
    void theTrendPassesUnderAMaskedTransit() {
        var star = new Canvas(Schedule.k2().blank(0), new Draws(4)).wave(5, 40, 0.01, 0.002);
        double[] truth = star.curve().flux();
        var planet = Eclipse.planet(new Ephemeris(3, 7.7), 0.1, 0.3, 1);
        LightCurve curve = star.eclipse(planet).whiteNoise(SIGMA).curve();
        var window = new Window(planet.ephemeris(), 0.25);
        Trend trend =
                NoiseModel.learn(curve, Cores.ONE).relearn(List.of(window)).trend();
        double[] misses = IntStream.range(0, curve.size())
                .filter(i -> window.contains(curve.timeDays()[i]))
                .mapToDouble(i -> Math.abs(trend.level()[i] - truth[i]))
                .toArray();
        assertThat(Arrays.stream(misses).average().orElseThrow()).isLessThan(SIGMA);
    }

    @Test
    void jumpsAreArtifactsAndTransitsOfTheSameDepthAreNot() {
        var transit = new Eclipse(
                Ephemeris.lone(20),
                Eclipse.planet(new Ephemeris(20, 9), 0.05, 0.3, 1).shape(),
                1);
        LightCurve curve = new Canvas(Schedule.tess(1, 2).blank(0), new Draws(5))
                .whiteNoise(3 * SIGMA)
                .decay(6, -transit.depth(), 0.06)
                .eclipse(transit)
                .curve();
        boolean[] sound = NoiseModel.learn(curve, Cores.ONE).trend().sound();
        assertThat(sound[curve.indexAt(6.02)]).isFalse();
        assertThat(IntStream.range(curve.indexAt(19.9), curve.indexAt(20.1))).allMatch(i -> sound[i]);
    }
}
