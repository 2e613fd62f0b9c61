package org.earthshade.noise;

/// The scatter of values that are centred on zero, in a few quick passes.
public final class Scatter {
    private static final double CLIP_SIGMAS = 3;

    /// The standard deviation of a unit Gaussian that is clipped so.
    private static final double CLIPPED_SIGMA = 0.9853;

    private Scatter() {}

    /// The root mean square of the first `count` values, without outliers. Zeros are gaps and do not count.
    public static double clipped(double[] values, int count) {
        double sum = 0;
        int used = 0;
        for (int i = 0; i < count; i++) {
            sum += Math.abs(values[i]);
            used += values[i] != 0 ? 1 : 0;
        }
        if (used == 0) return 0;
        double sigma = sum / used * Math.sqrt(Math.PI / 2);
        for (int pass = 0; pass < 8; pass++) {
            double limit = CLIP_SIGMAS * sigma;
            double squares = 0;
            int kept = used;
            for (int i = 0; i < count; i++) {
                if (Math.abs(values[i]) <= limit) squares += values[i] * values[i];
                else kept--;
            }
            double previous = sigma;
            sigma = Math.sqrt(squares / kept) / CLIPPED_SIGMA;
            if (sigma > 0.95 * previous) break;
        }
        return sigma;
    }
}
