package org.earthshade.catalog;

import org.earthshade.habitability.Listing;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.jspecify.annotations.Nullable;

/// A star and a period, which together tell one planet from every other whatever it is called.
///
/// @param periodDays NaN where unknown, which matches nothing
record Sighting(
        @Nullable String starId,
        @Nullable Double raDegrees,
        @Nullable Double decDegrees,
        double periodDays) {
    static final double PERIOD_TOLERANCE = 0.005;
    /// Three TESS pixels. It also covers a nearby star's motion between two catalogs' epochs.
    private static final double NEAR_DEGREES = 60 / 3600.0;

    static Sighting of(PlanetRecord planet) {
        Listing listing = planet.listing();
        return new Sighting(
                listing.starId(),
                listing.raDegrees(),
                listing.decDegrees(),
                planet.given().orNaN(Quantity.PERIOD));
    }

    /// Whether this period is `multiple` times the other's, at the same star.
    boolean matches(Sighting other, double multiple) {
        return Math.abs(periodDays / (multiple * other.periodDays) - 1) <= PERIOD_TOLERANCE && isSameStar(other);
    }

    private boolean isSameStar(Sighting other) {
        if (starId != null && other.starId != null && Names.key(starId).equals(Names.key(other.starId))) return true;
        if (raDegrees == null || decDegrees == null || other.raDegrees == null || other.decDegrees == null) {
            return false;
        }
        double east = Math.IEEEremainder(raDegrees - other.raDegrees, 360) * Math.cos(Math.toRadians(decDegrees));
        return Math.abs(east) <= NEAR_DEGREES && Math.hypot(east, decDegrees - other.decDegrees) <= NEAR_DEGREES;
    }
}
