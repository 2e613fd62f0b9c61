package org.earthshade.habitability;

import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/// Where a planet lies relative to its star's habitable zone. The optimistic zone surrounds the conservative one.
public enum Zone {
    TOO_HOT("too-hot", "too hot"),
    OPTIMISTIC_INNER("optimistic-inner", "warm edge of the zone"),
    CONSERVATIVE("conservative", "conservative zone"),
    OPTIMISTIC_OUTER("optimistic-outer", "cold edge of the zone"),
    TOO_COLD("too-cold", "too cold");

    private final String key;
    private final String label;

    Zone(String key, String label) {
        this.key = key;
        this.label = label;
    }

    public static Zone of(double fluxEarths, double starTeffK) {
        if (fluxEarths > ZoneEdge.RECENT_VENUS.fluxEarths(starTeffK)) return TOO_HOT;
        if (fluxEarths > ZoneEdge.RUNAWAY_GREENHOUSE.fluxEarths(starTeffK)) return OPTIMISTIC_INNER;
        if (fluxEarths >= ZoneEdge.MAXIMUM_GREENHOUSE.fluxEarths(starTeffK)) return CONSERVATIVE;
        return fluxEarths >= ZoneEdge.EARLY_MARS.fluxEarths(starTeffK) ? OPTIMISTIC_OUTER : TOO_COLD;
    }

    /// Without the star's temperature, only a flux outside every star's zone has an answer.
    static @Nullable Zone of(Parameters planet) {
        Double flux = planet.number(Quantity.FLUX);
        Double teff = planet.number(Quantity.STAR_TEFF);
        if (flux == null) return null;
        if (teff != null) return of(flux, teff);
        if (of(flux, ZoneEdge.HOTTEST_STAR_K) == TOO_HOT) return TOO_HOT;
        return of(flux, ZoneEdge.COOLEST_STAR_K) == TOO_COLD ? TOO_COLD : null;
    }

    @JsonValue
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    /// Inside the optimistic zone: the paper's "probabilistic herding" flag.
    public boolean isHabitable() {
        return this != TOO_HOT && this != TOO_COLD;
    }
}
