package org.earthshade.catalog;

import java.util.function.Predicate;
import org.earthshade.habitability.Habitability;
import org.earthshade.habitability.Quantity;
import org.jspecify.annotations.Nullable;

/// Which planets to list, and in what order.
///
/// @param text part of any name of the planet or its star
public record CatalogQuery(
        String text,
        Show show,
        Status status,
        @Nullable Double minRadiusEarths,
        @Nullable Double maxRadiusEarths,
        @Nullable Double maxDistanceParsecs,
        Sort sort,
        boolean descending) {

    public enum Show {
        ALL,
        ZONE,
        LEAGUE,
        CORE,
        /// Planets on which the League and the trees differ.
        DISAGREE
    }

    public enum Status {
        ANY,
        CONFIRMED,
        CANDIDATE
    }

    Predicate<CatalogPlanet> filter() {
        String key = Names.key(text);
        return planet -> planet.searchKey().contains(key)
                && isShown(planet)
                && (status == Status.ANY || planet.listing().candidate() == (status == Status.CANDIDATE))
                && within(minRadiusEarths, planet.number(Quantity.RADIUS), maxRadiusEarths)
                && within(null, planet.listing().distanceParsecs(), maxDistanceParsecs);
    }

    private boolean isShown(CatalogPlanet planet) {
        Habitability verdict = planet.score().habitability();
        return switch (show) {
            case ALL -> true;
            case ZONE -> verdict.zone() != null && verdict.zone().isHabitable();
            case LEAGUE -> planet.score().inLeague();
            case CORE -> verdict.coreMember();
            case DISAGREE -> Boolean.FALSE.equals(planet.score().methodsAgree());
        };
    }

    private static boolean within(@Nullable Double least, @Nullable Double value, @Nullable Double most) {
        return (least == null || (value != null && value >= least))
                && (most == null || (value != null && value <= most));
    }
}
