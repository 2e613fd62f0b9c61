package org.earthshade.habitability;

/// The habitable zone's edges for one Earth mass, from hot to cold: Kopparapu et al. 2014 (ApJL 787, L29), eq. 4.
public enum ZoneEdge {
    RECENT_VENUS(1.776, 2.136e-4, 2.533e-8, -1.332e-11, -3.097e-15),
    RUNAWAY_GREENHOUSE(1.107, 1.332e-4, 1.580e-8, -8.308e-12, -1.931e-15),
    MAXIMUM_GREENHOUSE(0.356, 6.171e-5, 1.698e-9, -3.198e-12, -5.575e-16),
    EARLY_MARS(0.320, 5.547e-5, 1.526e-9, -2.874e-12, -5.011e-16);

    public static final double COOLEST_STAR_K = 2600;
    public static final double HOTTEST_STAR_K = 7200;

    private final double sunFlux;
    private final double a;
    private final double b;
    private final double c;
    private final double d;

    ZoneEdge(double sunFlux, double a, double b, double c, double d) {
        this.sunFlux = sunFlux;
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
    }

    /// A star outside the fit's range is treated as one at its nearer end.
    public double fluxEarths(double starTeffK) {
        double t = Math.clamp(starTeffK, COOLEST_STAR_K, HOTTEST_STAR_K) - 5780;
        return sunFlux + t * (a + t * (b + t * (c + t * d)));
    }

    public double distanceAu(double starTeffK, double luminositySuns) {
        return Math.sqrt(luminositySuns / fluxEarths(starTeffK));
    }
}
