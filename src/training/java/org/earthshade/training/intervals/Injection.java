package org.earthshade.training.intervals;

import java.util.Arrays;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Robust;
import org.earthshade.astro.Star;
import org.earthshade.fit.ExpectedDarkening;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.Orbits;
import org.earthshade.transit.TransitShape;

/// A planet of known parameters in a star with red noise.
record Injection(Observation observation, Eclipse planet, double radiusRatio, double impact, double axisStarRadii) {
    /// The true limb darkening strays from the tables by this much in u1.
    private static final double U1_SCATTER = 0.1;

    /// White noise, granulation and, mostly, spots, as one of the missions would see them.
    static LightCurve simulatedStar(Draws draws) {
        Schedule[] schedules = {Schedule.tess(1, 2), Schedule.tess(2, 10), Schedule.k2(), Schedule.kepler(3)};
        Schedule schedule = schedules[draws.below(schedules.length)];
        double halfHourNoise = draws.logUniform(40e-6, 600e-6);
        var canvas = new Canvas(schedule.blank(0), draws)
                .whiteNoise(halfHourNoise * Math.sqrt(30 / schedule.cadenceMinutes()))
                .granulation(halfHourNoise * draws.logUniform(0.2, 2), draws.logUniform(0.01, 0.5));
        if (draws.chance(0.7)) {
            double period = draws.logUniform(2, 30);
            double amplitude = draws.logUniform(2e-4, 0.01);
            canvas.wave(period, 3 * period, amplitude, amplitude / 3);
        }
        return canvas.curve();
    }

    /// The planet crosses anywhere on the disc, and is sized to stand 12 to 300 times above the white noise.
    static Injection into(LightCurve curve, Draws draws) {
        double period = draws.logUniform(1, curve.spanDays() / 4);
        var ephemeris = new Ephemeris(curve.timeDays()[0] + draws.uniform(0, period), period);
        double density = draws.logUniform(0.3, 3);
        double axis = Orbits.axisStarRadii(period, density);
        double samplesInTransit = curve.size() * Orbits.centralDurationDays(period, density) / period;
        double[] steps = new double[curve.size() - 1];
        Arrays.setAll(steps, i -> curve.flux()[i + 1] - curve.flux()[i]);
        double depth = draws.logUniform(12, 300) * Robust.sigma(steps) / Math.sqrt(2 * samplesInTransit);
        double ratio = Math.min(0.15, Math.sqrt(depth));
        double impact = draws.uniform(0, 1);
        var star = Star.of(Math.pow(density, -0.5), Math.pow(density, -0.5), Constants.SUN_TEFF_K);
        LimbDarkening tabulated = ExpectedDarkening.of(star);
        var limb = new LimbDarkening(tabulated.u1() + U1_SCATTER * draws.gaussian(), tabulated.u2());
        var shape = new TransitShape(ratio, impact, Orbits.durationDays(period, axis, ratio, impact), period, limb);
        var planet = new Eclipse(ephemeris, shape, 1);
        return new Injection(
                Observation.of(new Canvas(curve, draws).eclipse(planet).curve(), star), planet, ratio, impact, axis);
    }
}
