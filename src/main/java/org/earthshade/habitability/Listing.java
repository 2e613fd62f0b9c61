package org.earthshade.habitability;

import org.jspecify.annotations.Nullable;

/// What a catalog says of a planet besides its physics.
///
/// @param otherName such as the Kepler name of a KOI
/// @param starId such as "TIC 261136679" or "KIC 10593626"
/// @param transits null where the catalog does not say
/// @param candidate not yet confirmed
public record Listing(
        @Nullable String otherName,
        @Nullable String starName,
        @Nullable String starId,
        @Nullable Double raDegrees,
        @Nullable Double decDegrees,
        @Nullable Double distanceParsecs,
        @Nullable String method,
        @Nullable Integer year,
        @Nullable Boolean transits,
        boolean candidate,
        boolean disputed) {
    public static final Listing NONE = new Listing(null, null, null, null, null, null, null, null, null, false, false);
}
