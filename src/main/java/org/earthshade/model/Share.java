package org.earthshade.model;

/// A proportion with its 95% interval.
public record Share(double value, double low, double high) {
    private static final double Z = 1.96;

    /// Stored figures keep five places.
    public Share {
        value = rounded(value);
        low = rounded(low);
        high = rounded(high);
    }

    /// With Wilson's interval, which stays sensible at none and at all.
    public static Share of(long count, long total) {
        double centre = (count + Z * Z / 2) / (total + Z * Z);
        double half = Z / (total + Z * Z) * Math.sqrt((double) count * (total - count) / total + Z * Z / 4);
        return new Share((double) count / total, centre - half, centre + half);
    }

    static double rounded(double value) {
        return Math.round(value * 1e5) / 1e5;
    }
}
