package org.earthshade.web.planet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.earthshade.catalog.CatalogPlanet;
import org.earthshade.habitability.Listing;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.ZoneEdge;
import org.earthshade.web.planet.ZoneDrawing.Body;
import org.jspecify.annotations.Nullable;

/// A star and its planets. Sources describe the star once for each planet; the first that has a value counts.
public record SystemView(List<CatalogPlanet> planets) {

    public Listing listing() {
        return planets.getFirst().listing();
    }

    /// @param quantity the name of a [Quantity] of the star
    public @Nullable Double star(String quantity) {
        return planets.stream()
                .map(planet -> planet.number(Quantity.valueOf(quantity)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    public @Nullable Double innerEdgeAu() {
        return edgeAu(ZoneEdge.RECENT_VENUS);
    }

    public @Nullable Double outerEdgeAu() {
        return edgeAu(ZoneEdge.EARLY_MARS);
    }

    public @Nullable ZoneDrawing drawing() {
        var bodies = new ArrayList<Body>();
        for (CatalogPlanet planet : planets) {
            if (planet.number(Quantity.FLUX) instanceof Double flux) {
                bodies.add(new Body(planet.name(), flux, planet.number(Quantity.RADIUS), planet.url()));
            }
        }
        return star("STAR_TEFF") instanceof Double teff && !bodies.isEmpty() ? ZoneDrawing.of(bodies, teff) : null;
    }

    private @Nullable Double edgeAu(ZoneEdge edge) {
        return star("STAR_TEFF") instanceof Double teff && star("STAR_LUMINOSITY") instanceof Double luminosity
                ? edge.distanceAu(teff, luminosity)
                : null;
    }
}
