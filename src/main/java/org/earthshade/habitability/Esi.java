package org.earthshade.habitability;

/// The Earth Similarity Index: 1 for Earth, falling to 0. NaN if an input is.
public final class Esi {
    private Esi() {}

    /// Schulze-Makuch et al. 2011 (Astrobiology 11, 1041).
    static double fourInputs(Parameters planet) {
        double weighted = 0.57 * logSimilarity(planet.orNaN(Quantity.RADIUS))
                + 1.07 * logSimilarity(planet.orNaN(Quantity.DENSITY))
                + 0.70 * logSimilarity(planet.orNaN(Quantity.ESCAPE_VELOCITY))
                + 5.58 * logSimilarity(planet.orNaN(Quantity.SURFACE_TEMPERATURE) / Cdhs.EARTH_SURFACE_K);
        return Math.exp(weighted / 4);
    }

    /// Saha et al. 2018, eq. 3, with the ½ over both terms as their figures need.
    ///
    /// @param sizeEarths radius or mass
    public static double twoInputs(double sizeEarths, double fluxEarths) {
        return 1 - Math.hypot(contrast(sizeEarths), contrast(fluxEarths)) / Math.sqrt(2);
    }

    private static double logSimilarity(double earths) {
        return Math.log1p(-Math.abs(contrast(earths)));
    }

    private static double contrast(double earths) {
        return (earths - 1) / (earths + 1);
    }
}
