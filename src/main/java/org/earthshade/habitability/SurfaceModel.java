package org.earthshade.habitability;

/// Surface temperature under Earth-like air, as recovered from the Planetary Habitability Laboratory's tables.
/// Neither model means anything for a giant.
public enum SurfaceModel {
    CURRENT,
    /// The model behind the catalogs that Saha et al. used.
    PAPER;

    public double surfaceK(double equilibriumK, double massEarths, double radiusEarths) {
        return switch (this) {
            case CURRENT -> 1.12934 * equilibriumK;
            case PAPER -> equilibriumK + 34.0 + 4.28 * Math.log(massEarths * massEarths / Math.pow(radiusEarths, 3));
        };
    }
}
