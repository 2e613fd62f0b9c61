package org.earthshade.habitability;

import org.earthshade.habitability.CobbDouglas.Optimum;
import org.jspecify.annotations.Nullable;

/// The Cobb-Douglas habitability score with its parts, under one kind of returns to scale.
///
/// The weights are those of Bora et al. 2016, which the tables of Saha et al. follow; their eq. 5, a single product of
/// four factors, is not what they computed.
///
/// @param interior of radius and density
/// @param surface of escape velocity and temperature
/// @param radiusFlux with `massFlux`, the two-input variants; null without a flux
public record Cdhs(
        double score,
        Optimum interior,
        Optimum surface,
        @Nullable Optimum radiusFlux,
        @Nullable Optimum massFlux) {
    static final double EARTH_SURFACE_K = 288;
    private static final double INTERIOR_WEIGHT = 0.99;

    /// Null unless all four inputs are known.
    public static @Nullable Cdhs of(Parameters planet, CobbDouglas returns) {
        double score = score(planet, returns);
        if (Double.isNaN(score)) return null;
        Double flux = planet.number(Quantity.FLUX);
        return new Cdhs(
                score,
                returns.optimum(interiorInputs(planet)),
                returns.optimum(surfaceInputs(planet)),
                flux == null ? null : returns.optimum(planet.orNaN(Quantity.RADIUS), flux),
                flux == null ? null : returns.optimum(planet.orNaN(Quantity.MASS), flux));
    }

    /// NaN unless all four inputs are known.
    static double score(Parameters planet, CobbDouglas returns) {
        return interiorShare(planet, returns) + (1 - INTERIOR_WEIGHT) * returns.maximum(surfaceInputs(planet));
    }

    /// The part of the score that needs no temperature, and so a lower bound on it.
    static double interiorShare(Parameters planet, CobbDouglas returns) {
        return INTERIOR_WEIGHT * returns.maximum(interiorInputs(planet));
    }

    private static double[] interiorInputs(Parameters planet) {
        return new double[] {planet.orNaN(Quantity.RADIUS), planet.orNaN(Quantity.DENSITY)};
    }

    private static double[] surfaceInputs(Parameters planet) {
        return new double[] {
            planet.orNaN(Quantity.ESCAPE_VELOCITY), planet.orNaN(Quantity.SURFACE_TEMPERATURE) / EARTH_SURFACE_K
        };
    }
}
