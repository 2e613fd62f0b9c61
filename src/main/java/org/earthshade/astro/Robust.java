package org.earthshade.astro;

import java.util.Arrays;
import org.hipparchus.util.KthSelector;
import org.jspecify.annotations.Nullable;

/// Statistics that outliers do not move. Inputs are left as they are and must hold no NaN; an empty input gives NaN.
public final class Robust {
    /// Standard deviations of a Gaussian per median absolute deviation.
    public static final double SIGMAS_PER_MAD = 1.482602;

    private static final KthSelector SELECTOR = new KthSelector();
    private static final int @Nullable [] NO_PIVOT_CACHE = null;

    private Robust() {}

    public static double median(double[] values) {
        return median(values, 0, values.length);
    }

    public static double median(double[] values, int from, int to) {
        return quantileInPlace(Arrays.copyOfRange(values, from, to), 0.5);
    }

    public static double quantile(double[] values, double fraction) {
        return quantileInPlace(values.clone(), fraction);
    }

    /// The standard deviation that the median absolute deviation implies.
    public static double sigma(double[] values) {
        double centre = median(values);
        double[] deviations = new double[values.length];
        for (int i = 0; i < values.length; i++) deviations[i] = Math.abs(values[i] - centre);
        return SIGMAS_PER_MAD * quantileInPlace(deviations, 0.5);
    }

    private static double quantileInPlace(double[] work, double fraction) {
        if (work.length == 0) return Double.NaN;
        double rank = fraction * (work.length - 1);
        int below = (int) rank;
        double lower = SELECTOR.select(work, NO_PIVOT_CACHE, below);
        if (rank == below) return lower;
        // Selection leaves every larger value to the right.
        double upper = Double.POSITIVE_INFINITY;
        for (int i = below + 1; i < work.length; i++) upper = Math.min(upper, work[i]);
        return lower + (rank - below) * (upper - lower);
    }
}
