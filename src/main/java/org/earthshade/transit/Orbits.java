package org.earthshade.transit;

import org.earthshade.astro.Constants;

/// Geometry of a transit on a circular orbit (Seager & Mallén-Ornelas 2003, ApJ 585, 1038).
public final class Orbits {
    private Orbits() {}

    /// Kepler's third law: the semi-major axis in stellar radii.
    public static double axisStarRadii(double periodDays, double densitySuns) {
        double years = periodDays / Constants.DAYS_PER_YEAR;
        return StrictMath.cbrt(densitySuns * years * years) / Constants.SUN_RADIUS_AU;
    }

    /// Their eq. 3: the time from first to last contact.
    public static double durationDays(double periodDays, double axisStarRadii, double radiusRatio, double impact) {
        double chordSquared = Math.pow(1 + radiusRatio, 2) - impact * impact;
        double sineSquared = chordSquared / Math.max(chordSquared, axisStarRadii * axisStarRadii - impact * impact);
        return periodDays / Math.PI * Math.asin(Math.sqrt(sineSquared));
    }

    /// How long a small planet takes to cross the middle of its star.
    public static double centralDurationDays(double periodDays, double densitySuns) {
        return durationDays(periodDays, axisStarRadii(periodDays, densitySuns), 0, 0);
    }
}
