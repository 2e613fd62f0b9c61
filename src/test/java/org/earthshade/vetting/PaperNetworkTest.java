package org.earthshade.vetting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.junit.jupiter.api.Test;

class PaperNetworkTest {
    private static final PaperNetwork NETWORK = PaperNetwork.load();
    private static final double NOISE = 2e-3;
    private static final DoubleUnaryOperator SPOTS = day -> 3 * NOISE * Math.sin(day);
    private static final DoubleUnaryOperator PLANET = day -> SPOTS.applyAsDouble(day) - (day % 2.1 < 0.08 ? NOISE : 0);

    @Test
    void tellsAPlanetFromSpotsInANoisySectorWithAGap() {
        var planet = NETWORK.assess(sector(27, 2, PLANET));

        assertThat(planet.probability()).isGreaterThan(0.95);
        assertThat(planet.note()).contains("4.2 days", "2 stretches");
        assertThat(NETWORK.assess(sector(27, 2, SPOTS)).probability()).isLessThan(0.2);
    }

    @Test
    void declinesWithTheReason() {
        assertDeclined(sector(27, 10, PLANET), "every 5 minutes");
        assertDeclined(sector(11, 2, PLANET), "13 days");
        assertDeclined(sector(27, 2, day -> 20 * NOISE * Math.sin(20 * day)), "varies");
        assertDeclined(LightCurve.of(new double[] {1}, new double[] {1}, 1e-3), "13 days");
        var sector = sector(27, 2, SPOTS);
        double[] constant = new double[sector.size()];
        Arrays.fill(constant, 1);
        assertThat(NETWORK.assess(sector.withFlux(constant)).probability()).isNull();
    }

    @Test
    void thePapersGridComesThroughBinningUnchanged() {
        var pair = PaperSimulator.pair(Split.VALIDATION, 0, Variant.CLEAN);

        var windows = PaperWindow.covering(pair.observation(true).curve());

        assertThat(windows).hasSize(1);
        assertThat(windows.getFirst().coverage()).isEqualTo(1);
        assertThat(windows.getFirst().input())
                .containsExactly(PaperWindow.of(pair.micromag(true)).input(), within(2f));
    }

    @Test
    void readsOnlyTheFineSectorOfTwoYearsApart() {
        var fine = sector(27, 2, PLANET);
        var coarse = sector(27, 30, SPOTS);
        int size = coarse.size() + fine.size();
        double[] time = new double[size];
        double[] flux = new double[size];
        Arrays.setAll(time, i -> i < coarse.size() ? coarse.timeDays()[i] - 700 : fine.timeDays()[i - coarse.size()]);
        Arrays.setAll(flux, i -> i < coarse.size() ? coarse.flux()[i] : fine.flux()[i - coarse.size()]);
        var segments =
                List.of(new Segment(0, coarse.size(), 30 / 1440.0), new Segment(coarse.size(), size, 2 / 1440.0));

        assertThat(NETWORK.assess(new LightCurve(time, flux, segments))).isEqualTo(NETWORK.assess(fine));
    }

    private static void assertDeclined(LightCurve curve, String reason) {
        var opinion = NETWORK.assess(curve);
        assertThat(opinion.probability()).isNull();
        assertThat(opinion.note()).contains(reason);
    }

    private static LightCurve sector(double days, double cadenceMinutes, DoubleUnaryOperator signal) {
        var random = new SplittableRandom(1);
        double cadence = cadenceMinutes / 1440;
        double[] day = IntStream.range(0, (int) (days / cadence))
                .mapToDouble(i -> i * cadence)
                .filter(t -> t < 13 || t > 14.5)
                .toArray();
        return LightCurve.of(
                Arrays.stream(day).map(t -> 2_459_000 + t).toArray(),
                Arrays.stream(day)
                        .map(t -> 1 + signal.applyAsDouble(t) + NOISE * random.nextGaussian())
                        .toArray(),
                cadence);
    }
}
