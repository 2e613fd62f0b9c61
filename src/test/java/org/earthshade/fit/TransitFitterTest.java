package org.earthshade.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.earthshade.astro.Measured;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.Orbits;
import org.earthshade.transit.TransitShape;
import org.junit.jupiter.api.Test;

class TransitFitterTest {
    private static final double MINUTE = 1 / 1440.0;
    private static final double START = 2_458_000;
    private static final Ephemeris ORBIT = new Ephemeris(START + 1.3, 3.217);
    private static final IntToDoubleFunction ON_TIME = _ -> 0;

    @Test
    void measuresAHotJupiterFromARoughStart() {
        double days = Orbits.durationDays(ORBIT.periodDays(), 9, 0.11, 0.6);
        var truth = shape(0.11, 0.6, days);
        var curve = observe(truth, ORBIT, 27, 2 * MINUTE, 4e-4, 1, ON_TIME);

        var rough = new Ephemeris(ORBIT.epochDays() + 0.01, ORBIT.periodDays() - 0.002);
        var fit = TransitFitter.fit(curve, rough, 0.7 * days, 0.7 * truth.depth(), Star.UNKNOWN, 1);

        assertNear(fit.radiusRatio(), 0.11, 0.001);
        assertNear(fit.impact(), 0.6, 0.03);
        assertNear(fit.axisStarRadii(), 9, 0.2);
        assertNear(fit.depthPpm(), truth.depth() * 1e6, 60);
        assertNear(fit.durationHours(), days * 24, 0.02);
        assertNear(fit.periodDays(), ORBIT.periodDays(), 4e-5);
        assertThat(fit.reducedChiSquare()).isCloseTo(1, within(0.15));
        assertNear(fit.epoch(), ORBIT.midTransitDays(4), 0.1 * MINUTE);
        assertThat(fit.transitTimes()).as("eight whole, and one ingress").hasSize(9);
        assertThat(fit.timesWander()).isFalse();
        assertThat(fit.shape().dip(0.4 * days, 0)).isCloseTo(truth.dip(0.4 * days, 0), withinPercentage(2));
    }

    @Test
    void seesThroughExposuresAsLongAsTheTransit() {
        var truth = shape(0.05, 0.3, 40 * MINUTE);
        var curve = observe(truth, ORBIT, 500, 29.4 * MINUTE, 1e-4, 2, ON_TIME);

        var fit = TransitFitter.fit(curve, ORBIT, 55 * MINUTE, 0.6 * truth.depth(), Star.UNKNOWN, 1);

        assertNear(fit.depthPpm(), truth.depth() * 1e6, 200);
        assertNear(fit.durationHours(), 40 / 60.0, 0.08);
    }

    @Test
    void callsADeepVGrazing() {
        var truth = shape(0.9, 0.85, 0.2);
        var curve = observe(truth, ORBIT, 27, 10 * MINUTE, 1e-3, 3, ON_TIME);

        var fit = TransitFitter.fit(curve, ORBIT, 0.11, 0.6 * truth.depth(), Star.UNKNOWN, 1);

        assertThat(truth.depth()).isGreaterThan(0.35);
        assertThat(fit.depthPpm().value()).isCloseTo(truth.depth() * 1e6, withinPercentage(1));
        assertThat(fit.durationHours().value()).isCloseTo(4.8, withinPercentage(2));
        assertThat(fit.impact().low() + fit.radiusRatio().low()).isGreaterThan(1);
    }

    @Test
    void timesWanderingTransitsAndDoesNotSmearThem() {
        var truth = shape(0.05, 0.2, 0.12);
        IntToDoubleFunction late = cycle -> 25 * MINUTE * Math.cos(cycle * 0.9);
        var curve = observe(truth, ORBIT, 70, 5 * MINUTE, 3e-4, 4, late);

        var fit = TransitFitter.fit(curve, ORBIT, 0.12, truth.depth(), Star.UNKNOWN, 1);

        assertThat(fit.timesWander()).isTrue();
        assertThat(fit.transitTimes()).hasSize(22).allSatisfy(time -> {
            int cycle = ORBIT.cycle(time.time());
            double expected = ORBIT.midTransitDays(cycle) + late.applyAsDouble(cycle);
            assertThat(time.time()).isCloseTo(expected, within(4 * time.errorMinutes() * MINUTE));
        });
        assertThat(fit.durationHours().value()).isCloseTo(0.12 * 24, withinPercentage(3));
        assertThat(fit.epoch().error()).isGreaterThan(2 * MINUTE);
    }

    @Test
    void aLoneTransitHasNoPeriodAndOneWithoutItsEgressALooseDuration() {
        var truth = shape(0.1, 0.4, 0.1);
        var night = Ephemeris.lone(START + 0.1);
        var whole = TransitFitter.fit(
                observe(truth, night, 0.2, MINUTE, 2e-3, 5, ON_TIME), night, 0.09, 0.01, Star.UNKNOWN, 1);
        var clouded = TransitFitter.fit(
                observe(truth, night, 0.11, MINUTE, 2e-3, 5, ON_TIME), night, 0.09, 0.01, Star.UNKNOWN, 1);

        assertThat(whole.periodDays()).isNull();
        assertThat(whole.axisStarRadii()).isNull();
        assertThat(whole.transitsAfter(START, 3)).isEmpty();
        assertNear(whole.epoch(), night.epochDays(), 1.5 * MINUTE);
        assertThat(clouded.durationHours().error())
                .isGreaterThan(2 * whole.durationHours().error());
    }

    @Test
    void flaresAndDropoutsDoNotMoveTheDepth() {
        var truth = shape(0.02, 0.4, 0.1);
        var curve = observe(truth, ORBIT, 27, 2 * MINUTE, 2e-4, 6, ON_TIME);
        var before = TransitFitter.fit(curve, ORBIT, 0.1, 4e-4, Star.UNKNOWN, 1);
        for (int cycle = 0; cycle < 3; cycle++) {
            curve.flux()[curve.indexAt(ORBIT.midTransitDays(cycle))] += cycle == 0 ? 0.05 : -0.01;
        }

        var after = TransitFitter.fit(curve, ORBIT, 0.1, 4e-4, Star.UNKNOWN, 1);

        assertThat(after.depthPpm().value()).isCloseTo(before.depthPpm().value(), withinPercentage(1));
    }

    @Test
    void intervalsHoldTheTruthTwoTimesInThree() {
        var random = new SplittableRandom(7);
        int trials = 150;
        int[] held = new int[5];
        for (int trial = 0; trial < trials; trial++) {
            double impact = random.nextDouble();
            var truth = shape(random.nextDouble(0.015, 0.04), impact, 0.12);
            var curve = observe(truth, ORBIT, 20, 10 * MINUTE, 2e-4, 100 + trial, ON_TIME);
            var fit = TransitFitter.fit(curve, ORBIT, 0.1, truth.depth(), Star.UNKNOWN, 1);
            if (fit.depthPpm().contains(truth.depth() * 1e6)) held[0]++;
            if (fit.durationHours().contains(0.12 * 24)) held[1]++;
            if (fit.impact().contains(impact)) held[2]++;
            if (fit.periodDays().contains(ORBIT.periodDays())) held[3]++;
            if (fit.epoch()
                    .contains(ORBIT.midTransitDays(ORBIT.cycle(fit.epoch().value())))) {
                held[4]++;
            }
        }
        // Three binomial errors either side of 68%.
        assertThat(Arrays.stream(held)).allSatisfy(count -> assertThat(count).isBetween(85, 120));
    }

    @Test
    void redNoiseWidensTheDepthsErrorByItsFactor() {
        var truth = shape(0.02, 0.3, 0.12);
        var curve = observe(truth, ORBIT, 27, 10 * MINUTE, 2e-4, 8, ON_TIME);
        var white = TransitFitter.fit(curve, ORBIT, 0.1, 4e-4, Star.SUN, 1);
        var red = TransitFitter.fit(curve, ORBIT, 0.1, 4e-4, Star.SUN, 2);

        assertThat(red.depthPpm().error() / white.depthPpm().error()).isCloseTo(2, within(0.35));
    }

    @Test
    void futureTransitsGrowLessCertain() {
        var truth = shape(0.05, 0.3, 0.12);
        var fit = TransitFitter.fit(
                observe(truth, ORBIT, 27, 10 * MINUTE, 3e-4, 9, ON_TIME), ORBIT, 0.1, 2e-3, Star.SUN, 1);

        List<Measured> next = fit.transitsAfter(ORBIT.midTransitDays(300) - 1, 2);

        assertNear(next.get(0), ORBIT.midTransitDays(300), 0.1);
        assertThat(next.get(0).error()).isCloseTo(296 * fit.periodDays().error(), withinPercentage(1));
        assertThat(next.get(1).value() - next.get(0).value()).isCloseTo(ORBIT.periodDays(), within(1e-3));
    }

    @Test
    void anyDataAndAnyStartGiveOrderedFiniteValues() {
        var random = new SplittableRandom(10);
        for (int trial = 0; trial < 150; trial++) {
            int size = 1 + (int) Math.pow(2000, random.nextDouble()) - trial % 2;
            double cadence = Math.pow(10, random.nextDouble(-3.5, 0));
            double noise = trial % 5 == 0 ? 0 : Math.pow(10, random.nextDouble(-5, 0));
            double period = trial % 4 == 0 ? Double.POSITIVE_INFINITY : Math.pow(10, random.nextDouble(-1.3, 2));
            var orbit = new Ephemeris(START + random.nextDouble(size * cadence), period);
            double days = Math.min(period / 2, Math.pow(10, random.nextDouble(-2, 0)));
            double sign = random.nextInt(-1, 2);
            double[] time = new double[size];
            double[] flux = new double[size];
            Arrays.setAll(time, i -> START + i * cadence);
            Arrays.setAll(flux, i -> Math.abs(orbit.offsetDays(time[i])) < days / 2 ? 1 - 1.2 * sign : 1);
            Arrays.setAll(flux, i -> flux[i] + noise * random.nextGaussian());
            List<Segment> segments = new ArrayList<>(List.of(new Segment(0, 1, cadence)));
            if (size > 1) segments.add(new Segment(1, size, cadence));
            double depth = trial % 7 == 0 ? -0.01 : Math.pow(10, random.nextDouble(-6, 0.3));

            var fit = TransitFitter.fit(new LightCurve(time, flux, segments), orbit, days, depth, Star.SUN, 1.5);

            assertThat(Stream.of(fit.epoch(), fit.depthPpm(), fit.durationHours(), fit.impact(), fit.radiusRatio()))
                    .as("trial %d", trial)
                    .allSatisfy(measured -> {
                        assertThat(measured.value()).isBetween(measured.low(), measured.high());
                        assertThat(measured.error()).isFinite();
                    });
            assertThat(fit.shape().depth()).isBetween(0.0, 1.0);
            assertThat(fit.reducedChiSquare()).isFinite();
        }
    }

    private static void assertNear(Measured measured, double truth, double largestError) {
        assertThat(measured.error()).isLessThan(largestError);
        assertThat(measured.value()).isCloseTo(truth, within(3.5 * measured.error()));
    }

    private static TransitShape shape(double ratio, double impact, double days) {
        return new TransitShape(ratio, impact, days, ORBIT.periodDays(), LimbDarkening.SOLAR);
    }

    private static LightCurve observe(
            TransitShape shape,
            Ephemeris orbit,
            double days,
            double cadence,
            double noise,
            long seed,
            IntToDoubleFunction lateDays) {
        var random = new SplittableRandom(seed);
        double[] time = new double[(int) (days / cadence)];
        double[] flux = new double[time.length];
        for (int i = 0; i < time.length; i++) {
            time[i] = START + i * cadence;
            double offset = orbit.offsetDays(time[i]) - lateDays.applyAsDouble(orbit.cycle(time[i]));
            flux[i] = 1 - shape.dip(offset, cadence) + noise * random.nextGaussian();
        }
        return LightCurve.of(time, flux, cadence);
    }
}
