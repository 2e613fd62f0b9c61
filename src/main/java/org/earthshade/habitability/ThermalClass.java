package org.earthshade.habitability;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// The Planetary Habitability Laboratory's classes, in bands of 50 K from −50 °C.
public enum ThermalClass {
    NON_HABITABLE,
    HYPOPSYCHROPLANET,
    PSYCHROPLANET,
    MESOPLANET,
    THERMOPLANET;

    static final double BOILING_K = 373.15;
    private static final double LARGEST_RADIUS_EARTHS = 2.5;

    /// The rule recovered from the laboratory's 2017 table: small, in the zone, then by temperature.
    public static @Nullable ThermalClass byRule(Parameters planet) {
        Zone zone = Zone.of(planet);
        double radius = planet.orNaN(Quantity.RADIUS);
        if (radius > LARGEST_RADIUS_EARTHS || (zone != null && !zone.isHabitable())) return NON_HABITABLE;
        Double surfaceK = planet.number(Quantity.SURFACE_TEMPERATURE);
        return zone == null || surfaceK == null || Double.isNaN(radius) ? null : ofSurface(surfaceK);
    }

    public static ThermalClass ofSurface(double surfaceK) {
        if (surfaceK < 223.15) return HYPOPSYCHROPLANET;
        if (surfaceK < 273.15) return PSYCHROPLANET;
        if (surfaceK < 323.15) return MESOPLANET;
        return surfaceK < BOILING_K ? THERMOPLANET : NON_HABITABLE;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
