package org.earthshade.astro;

/// IAU 2015 Resolution B3 nominal values, and ratios of them.
public final class Constants {
    public static final double SUN_TEFF_K = 5772;
    public static final double SUN_LOG_G_CGS = 4.438;
    public static final double SUN_RADIUS_EARTHS = 109.076;
    public static final double SUN_RADIUS_AU = 0.00465047;
    public static final double JUPITER_RADIUS_EARTHS = 11.209;
    public static final double JUPITER_MASS_EARTHS = 317.83;
    public static final double DAYS_PER_YEAR = 365.25;
    public static final double HOURS_PER_DAY = 24;
    public static final double MINUTES_PER_DAY = 1440;
    public static final double PPM = 1e6;

    private Constants() {}
}
