package org.earthshade.catalog;

import java.util.function.Predicate;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Zone;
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
        boolean anySize = minRadiusEarths == null && maxRadiusEarths == null;
        return planet -> (key.isEmpty() || planet.searchKey().contains(key))
                && isShown(planet)
                && (status == Status.ANY || planet.listing().candidate() == (status == Status.CANDIDATE))
                && (anySize || within(minRadiusEarths, planet.number(Quantity.RADIUS), maxRadiusEarths))
                && (maxDistanceParsecs == null || within(null, planet.listing().distanceParsecs(), maxDistanceParsecs));
    }

    private boolean isShown(CatalogPlanet planet) {
        return switch (show) {
            case ALL -> true;
            case ZONE -> planet.score().habitability().zone() instanceof Zone zone && zone.isHabitable();
            case LEAGUE -> planet.score().inLeague();
            case CORE -> planet.score().habitability().coreMember();
            case DISAGREE -> Boolean.FALSE.equals(planet.score().methodsAgree());
        };
    }

    private static boolean within(@Nullable Double least, @Nullable Double value, @Nullable Double most) {
        return (least == null || (value != null && value >= least))
                && (most == null || (value != null && value <= most));
    }
}
