package org.earthshade.bench;

import java.util.Arrays;
import java.util.List;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;

/// A mission's usual light curve, and the periods to search in it.
enum Workload {
    TESS(Schedule.tess(1, 2), 13.5, 500e-6),
    K2(Schedule.k2(), 40, 150e-6),
    KEPLER(Schedule.kepler(16), 480, 150e-6);

    static final double MIN_PERIOD_DAYS = 0.5;

    /// A Sun with white noise and one planet.
    ///
    /// @param dips the planet's transits without the noise
    record Trial(LightCurve curve, Eclipse planet, double[] dips) {}

    final double maxPeriodDays;
    final double sigma;
    private final LightCurve blank;

    Workload(Schedule schedule, double maxPeriodDays, double sigma) {
        blank = schedule.blank(0);
        this.maxPeriodDays = maxPeriodDays;
        this.sigma = sigma;
    }

    AnalysisOptions options(int mostCandidates) {
        return new AnalysisOptions(MIN_PERIOD_DAYS, maxPeriodDays, mostCandidates, Star.SUN, List.of());
    }

    /// The period is log-uniform up to 0.6 of the longest, which leaves three transits or more.
    Trial trial(int seed, double snr) {
        var draws = new Draws(1000L * seed + ordinal());
        double period = draws.logUniform(1.05 * MIN_PERIOD_DAYS, 0.6 * maxPeriodDays);
        var ephemeris = new Ephemeris(draws.uniform(0, period), period);
        double impact = draws.uniform(0, 0.85);
        double guess = 0.02;
        double ratio = guess * Math.sqrt(snr * sigma / norm(dips(Eclipse.planet(ephemeris, guess, impact, 1))));
        Eclipse planet = Eclipse.planet(ephemeris, ratio, impact, 1);
        return new Trial(
                new Canvas(blank, draws).eclipse(planet).whiteNoise(sigma).curve(), planet, dips(planet));
    }

    static double norm(double[] values) {
        return Math.sqrt(Arrays.stream(values).map(value -> value * value).sum());
    }

    private double[] dips(Eclipse planet) {
        return Arrays.stream(
                        new Canvas(blank, new Draws(0)).eclipse(planet).curve().flux())
                .map(flux -> 1 - flux)
                .toArray();
    }
}
