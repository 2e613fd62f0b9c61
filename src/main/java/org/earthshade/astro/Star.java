package org.earthshade.astro;

import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// What is known of a host star. Anything may be missing; errors are one standard deviation.
public record Star(
        @Nullable Double radiusSuns,
        @Nullable Double massSuns,
        @Nullable Double teffK,
        @Nullable Double radiusErrorSuns,
        @Nullable Double massErrorSuns,
        @Nullable Double teffErrorK) {
    public static final Star UNKNOWN = of(null, null, null);
    public static final Star SUN = of(1.0, 1.0, Constants.SUN_TEFF_K);

    public Star {
        requireWithin("radius", radiusSuns, 0.003, 2500, "solar radii");
        requireWithin("mass", massSuns, 0.005, 300, "solar masses");
        requireWithin("temperature", teffK, 400, 250_000, "K");
    }

    public static Star of(@Nullable Double radiusSuns, @Nullable Double massSuns, @Nullable Double teffK) {
        return new Star(radiusSuns, massSuns, teffK, null, null, null);
    }

    /// This star, with whatever it lacks taken from `other`.
    public Star orElse(Star other) {
        Star radius = radiusSuns != null ? this : other;
        Star mass = massSuns != null ? this : other;
        Star teff = teffK != null ? this : other;
        return new Star(
                radius.radiusSuns,
                mass.massSuns,
                teff.teffK,
                radius.radiusErrorSuns,
                mass.massErrorSuns,
                teff.teffErrorK);
    }

    /// Mean density, or null unless both radius and mass are known.
    public @Nullable Double densitySuns() {
        return radiusSuns == null || massSuns == null ? null : massSuns / Math.pow(radiusSuns, 3);
    }

    private static void requireWithin(String what, @Nullable Double value, double least, double most, String unit) {
        if (value != null && !(value >= least && value <= most)) {
            throw new InputException("The star's %s must be between %s and %s %s, but is %s."
                    .formatted(what, least, Math.round(most), unit, value));
        }
    }
}
