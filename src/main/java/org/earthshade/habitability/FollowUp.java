package org.earthshade.habitability;

import org.earthshade.astro.Constants;
import org.jspecify.annotations.Nullable;

/// How well a transiting planet's air could be studied: Kempton et al. 2018 (PASP 130, 114401), eqs. 1 and 4.
///
/// @param tsm transmission spectroscopy metric; needs the star's J magnitude and a radius below 10 Earths
/// @param esm emission spectroscopy metric; needs the star's K magnitude
public record FollowUp(@Nullable Double tsm, @Nullable Double esm) {
    /// hc/λk at 7.5 µm.
    private static final double PHOTON_TEMPERATURE_K = 1918.4;

    public static FollowUp of(Parameters planet) {
        double radius = planet.orNaN(Quantity.RADIUS);
        double starRadius = planet.orNaN(Quantity.STAR_RADIUS);
        double teff = planet.orNaN(Quantity.STAR_TEFF);
        double zeroAlbedoK = teff * Math.sqrt(Constants.SUN_RADIUS_AU * starRadius / (2 * planet.orNaN(Quantity.AXIS)));
        double tsm = scaleFactor(radius)
                * Math.pow(radius, 3)
                * zeroAlbedoK
                / (planet.orNaN(Quantity.MASS) * starRadius * starRadius)
                * Math.pow(10, -planet.orNaN(Quantity.STAR_J_MAG) / 5);
        double esm = 4.29e6
                * planck(1.1 * zeroAlbedoK)
                / planck(teff)
                * Math.pow(radius / (Constants.SUN_RADIUS_EARTHS * starRadius), 2)
                * Math.pow(10, -planet.orNaN(Quantity.STAR_K_MAG) / 5);
        return new FollowUp(Habitability.known(tsm), Habitability.known(esm));
    }

    private static double scaleFactor(double radiusEarths) {
        if (radiusEarths < 1.5) return 0.190;
        if (radiusEarths < 2.75) return 1.26;
        if (radiusEarths < 4) return 1.28;
        return radiusEarths < 10 ? 1.15 : Double.NaN;
    }

    private static double planck(double temperatureK) {
        return 1 / Math.expm1(PHOTON_TEMPERATURE_K / temperatureK);
    }
}
