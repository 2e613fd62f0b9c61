package org.earthshade.habitability;

import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/// What a member of the Earth League, class 6, must meet. The first two are the paper's. The size floor keeps out
/// bodies like Mars and TRAPPIST-1 d, as the paper's Table 5 does, and the zone's fit ends at the hottest star.
public enum LeagueCondition {
    ZONE("zone", "In the optimistic habitable zone"),
    CDHS("cdhs", "CDHS at most 2"),
    SIZE("size", "Radius at least 0.8 Earths"),
    STAR("star", "Star no hotter than 7200 K");

    static final double LARGEST_CDHS = 2;
    static final double SMALLEST_RADIUS_EARTHS = 0.8;

    private final String key;
    private final String label;

    LeagueCondition(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /// False as soon as one condition is known to fail; otherwise null while one cannot be tested.
    public static @Nullable Boolean membership(Parameters planet, CobbDouglas returns) {
        boolean allTested = true;
        for (LeagueCondition condition : values()) {
            Boolean met = condition.test(planet, returns);
            if (met == null) allTested = false;
            if (met != null && !met) return false;
        }
        return allTested ? Boolean.TRUE : null;
    }

    @JsonValue
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    /// Null where the planet's values cannot tell.
    public @Nullable Boolean test(Parameters planet, CobbDouglas returns) {
        return switch (this) {
            case ZONE -> Zone.of(planet) instanceof Zone zone ? zone.isHabitable() : null;
            case CDHS -> testScore(planet, returns);
            case SIZE -> atMost(SMALLEST_RADIUS_EARTHS, planet.orNaN(Quantity.RADIUS));
            case STAR -> atMost(planet.orNaN(Quantity.STAR_TEFF), ZoneEdge.HOTTEST_STAR_K);
        };
    }

    /// Why a planet that fails this condition does, as a clause.
    String failure(Parameters planet) {
        return switch (this) {
            case ZONE ->
                "it is %s, at %s times Earth's flux"
                        .formatted(
                                Zone.of(planet) == Zone.TOO_HOT ? "too hot" : "too cold",
                                Digits.of(planet.orNaN(Quantity.FLUX), 3));
            case CDHS -> "it is too large or dense (CDHS above 2)";
            case SIZE -> "it is smaller than 0.8 Earth radii";
            case STAR -> "its star is hotter than 7200 K";
        };
    }

    private static @Nullable Boolean testScore(Parameters planet, CobbDouglas returns) {
        double score = Cdhs.score(planet, returns);
        if (!Double.isNaN(score)) return score <= LARGEST_CDHS;
        boolean tooLargeAnyway = Cdhs.interiorShare(planet, returns) > LARGEST_CDHS
                || planet.orNaN(Quantity.RADIUS) >= MassRadius.SMALLEST_GIANT_RADIUS;
        return tooLargeAnyway ? Boolean.FALSE : null;
    }

    private static @Nullable Boolean atMost(double value, double limit) {
        return Double.isNaN(value) || Double.isNaN(limit) ? null : value <= limit;
    }
}
