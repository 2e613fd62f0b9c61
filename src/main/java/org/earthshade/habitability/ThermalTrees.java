package org.earthshade.habitability;

import java.util.List;
import java.util.Objects;
import org.earthshade.astro.Constants;
import org.jspecify.annotations.Nullable;

/// What the boosted trees read and say; training and serving share it.
///
/// Every input follows from radius, mass, flux and the star's temperature. A catalog's own temperature and class
/// columns would give the label away, and a user does not have them.
public final class ThermalTrees {
    public static final String MODEL = "thermal-trees";
    public static final List<String> INPUTS = List.of("radiusEarths", "zoneMarginDex", "modelSurfaceK");
    /// The catalog has too few planets of the other two classes to learn them.
    public static final List<ThermalClass> CLASSES =
            List.of(ThermalClass.NON_HABITABLE, ThermalClass.PSYCHROPLANET, ThermalClass.MESOPLANET);

    private ThermalTrees() {}

    /// Null unless the radius and the zone are known.
    public static float @Nullable [] features(Parameters planet) {
        if (!planet.has(Quantity.RADIUS) || Zone.of(planet) == null) return null;
        double radius = planet.orNaN(Quantity.RADIUS);
        double flux = planet.orNaN(Quantity.FLUX);
        // Only a giant lacks a mass, and only a planet outside every zone lacks a star: neither default decides a
        // class.
        double mass = Objects.requireNonNullElse(planet.number(Quantity.MASS), Constants.JUPITER_MASS_EARTHS);
        double teff = Objects.requireNonNullElse(planet.number(Quantity.STAR_TEFF), Constants.SUN_TEFF_K);
        // Positive inside the zone, so that one split of a shallow tree finds both edges.
        double margin =
                Math.min(ZoneEdge.RECENT_VENUS.fluxEarths(teff) / flux, flux / ZoneEdge.EARLY_MARS.fluxEarths(teff));
        return new float[] {
            (float) radius,
            (float) Math.log10(margin),
            (float) SurfaceModel.PAPER.surfaceK(Derivation.equilibriumK(flux), mass, radius)
        };
    }
}
