package org.earthshade.simulation;

import org.earthshade.astro.Constants;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.Orbits;
import org.earthshade.transit.TransitShape;

/// One body passing in front of another, again and again.
///
/// @param lightShare of all the light, that comes from the body behind
/// @param wanderDays the amplitude of a sine by which the events come early and late
/// @param wanderCycles that sine's period, in orbits
public record Eclipse(
        Ephemeris ephemeris, TransitShape shape, double lightShare, double wanderDays, double wanderCycles) {

    public Eclipse(Ephemeris ephemeris, TransitShape shape, double lightShare) {
        this(ephemeris, shape, lightShare, 0, 1);
    }

    /// A dark planet on a circular orbit.
    public static Eclipse planet(Ephemeris ephemeris, double radiusRatio, double impact, double densitySuns) {
        double period = ephemeris.periodDays();
        double duration = Orbits.durationDays(period, Orbits.axisStarRadii(period, densitySuns), radiusRatio, impact);
        return new Eclipse(ephemeris, new TransitShape(radiusRatio, impact, duration, period, LimbDarkening.SOLAR), 1);
    }

    public static double radiusRatio(double radiusEarths, double starRadiusSuns) {
        return radiusEarths / (starRadiusSuns * Constants.SUN_RADIUS_EARTHS);
    }

    public Eclipse wandering(double amplitudeDays, double cycles) {
        return new Eclipse(ephemeris, shape, lightShare, amplitudeDays, cycles);
    }

    public double depth() {
        return lightShare * shape.depth();
    }

    public double midTransitDays(int cycle) {
        return ephemeris.midTransitDays(cycle) + wanderDays * Math.sin(1 + 2 * Math.PI * cycle / wanderCycles);
    }
}
