package org.earthshade.web.planet;

import org.earthshade.catalog.CatalogPlanet;
import org.earthshade.habitability.Listing;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.reading.PlanetTable.BadRow;
import org.jspecify.annotations.Nullable;

/// A row of a download: a scored planet, or a row of the user's table that could not be scored.
///
/// @param json what the JSON download holds for it
record ExportRow(
        String name,
        @Nullable Score score,
        Listing listing,
        String source,
        @Nullable String error,
        Object json) {

    static ExportRow of(CatalogPlanet planet) {
        return new ExportRow(planet.name(), planet.score(), planet.listing(), planet.source(), null, planet);
    }

    static ExportRow of(Score score, Listing listing, String file) {
        return new ExportRow(score.name(), score, listing, file, null, score);
    }

    static ExportRow of(BadRow bad, String file) {
        return new ExportRow(bad.name(), null, Listing.NONE, file, "Row " + bad.row() + ": " + bad.error(), bad);
    }
}
