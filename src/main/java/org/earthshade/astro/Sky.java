package org.earthshade.astro;

/// Positions on the sky, in degrees.
public final class Sky {
    private Sky() {}

    /// By the haversine formula, which stays exact for tiny angles.
    public static double arcsecondsApart(double ra, double dec, double otherRa, double otherDec) {
        double along = Math.sin(Math.toRadians(dec - otherDec) / 2);
        double across = Math.sin(Math.toRadians(ra - otherRa) / 2);
        double narrowing = Math.cos(Math.toRadians(dec)) * Math.cos(Math.toRadians(otherDec));
        return 3600
                * Math.toDegrees(2 * Math.asin(Math.sqrt(Math.min(1, along * along + narrowing * across * across))));
    }
}
