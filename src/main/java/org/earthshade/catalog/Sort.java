package org.earthshade.catalog;

import java.util.Comparator;
import java.util.function.Function;
import org.earthshade.habitability.Quantity;
import org.jspecify.annotations.Nullable;

/// The orders that the catalog can be listed in. A planet that lacks the value comes last either way.
public enum Sort {
    RANK(planet -> planet.score().rank()),
    NAME(_ -> 0.0),
    RADIUS(planet -> planet.number(Quantity.RADIUS)),
    MASS(planet -> planet.number(Quantity.MASS)),
    PERIOD(planet -> planet.number(Quantity.PERIOD)),
    FLUX(planet -> planet.number(Quantity.FLUX)),
    TEMPERATURE(planet -> planet.number(Quantity.SURFACE_TEMPERATURE)),
    CDHS(planet -> planet.score().habitability().cdhsCrs()),
    ESI(planet -> planet.score().habitability().esi()),
    DISTANCE(planet -> planet.listing().distanceParsecs());

    private final Comparator<CatalogPlanet> ascending;
    private final Comparator<CatalogPlanet> descending;

    Sort(Function<CatalogPlanet, @Nullable Double> value) {
        Comparator<CatalogPlanet> byName = Comparator.comparing(CatalogPlanet::slug);
        ascending = Comparator.comparing(value, Comparator.nullsLast(Comparator.<Double>naturalOrder()))
                .thenComparing(byName);
        descending = Comparator.comparing(value, Comparator.nullsLast(Comparator.<Double>reverseOrder()))
                .thenComparing(byName.reversed());
    }

    Comparator<CatalogPlanet> order(boolean largestFirst) {
        return largestFirst ? descending : ascending;
    }
}
