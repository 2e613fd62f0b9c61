package org.earthshade.lightcurve;

/// How a column measures brightness.
public enum FluxUnit {
    /// Anything proportional to the light: counts, electrons per second, janskys, or flux relative to 1.
    FLUX("flux", 1),
    MAGNITUDE("magnitudes", 1),
    MILLIMAGNITUDE("millimagnitudes", 1e-3),
    FRACTION("fractional change", 1),
    PERCENT("percent", 1e-2),
    PPT("parts per thousand", 1e-3),
    PPM("parts per million", 1e-6);

    private final String label;
    private final double scale;

    FluxUnit(String label, double scale) {
        this.label = label;
        this.scale = scale;
    }

    public String label() {
        return label;
    }

    boolean isMagnitude() {
        return this == MAGNITUDE || this == MILLIMAGNITUDE;
    }

    /// Converts in place to something proportional to the light.
    void toFlux(double[] values, double median) {
        // Percent may be written around 100 as well as around 0, and likewise the other parts.
        if (this == FLUX || (!isMagnitude() && Math.abs(median * scale - 1) < 0.5)) return;
        for (int i = 0; i < values.length; i++) {
            double change = scale * (values[i] - median);
            values[i] = isMagnitude() ? Math.pow(10, -0.4 * change) : 1 + change;
        }
    }
}
