package org.earthshade.noise;

import java.util.Arrays;

/// Fills unused cells with their most likely values given the rest. C⁻¹x is then zero in them, and elsewhere is
/// exactly what the covariance of the used cells alone would give.
///
/// @param values with the gaps filled
/// @param whitened C⁻¹ times the values
record GapFill(double[] values, double[] whitened) {
    private static final int MOST_STEPS = 120;

    /// Stop once the last few steps gained less than this share of χ².
    private static final double TOLERANCE = 1e-4;

    private static final int PATIENCE = 3;

    /// Conjugate gradients on the unused cells, from the guess that `start` holds there.
    static GapFill solve(Spectrum spectrum, double[] start, boolean[] used) {
        double[] x = start.clone();
        double[] y = start.clone();
        spectrum.whitenInPlace(y);
        int[] gaps = unused(used);
        double[] direction = new double[gaps.length];
        double[] response = new double[x.length];
        double[] gains = new double[PATIENCE];
        double chiSquare = 0;
        for (int i = 0; i < x.length; i++) chiSquare += x[i] * y[i];
        double lastNorm = Double.POSITIVE_INFINITY;
        for (int step = 0; step < MOST_STEPS; step++) {
            double norm = 0;
            for (int gap : gaps) norm += y[gap] * y[gap];
            Arrays.fill(response, 0);
            for (int g = 0; g < gaps.length; g++) {
                direction[g] = norm / lastNorm * direction[g] - y[gaps[g]];
                response[gaps[g]] = direction[g];
            }
            spectrum.whitenInPlace(response);
            double curvature = 0;
            for (int g = 0; g < gaps.length; g++) curvature += direction[g] * response[gaps[g]];
            if (!(curvature > 0)) break;
            double length = norm / curvature;
            for (int g = 0; g < gaps.length; g++) x[gaps[g]] += length * direction[g];
            for (int i = 0; i < y.length; i++) y[i] += length * response[i];
            lastNorm = norm;
            gains[step % PATIENCE] = length * norm;
            chiSquare -= length * norm;
            double recent = 0;
            for (double gain : gains) recent += gain;
            if (step >= PATIENCE - 1 && recent < TOLERANCE * chiSquare) break;
        }
        for (int gap : gaps) y[gap] = 0;
        return new GapFill(x, y);
    }

    /// A first guess: straight lines across the gaps, and from the end round to the start.
    static double[] bridged(double[] values, boolean[] used) {
        double[] x = values.clone();
        int length = x.length;
        int last = length - 1;
        while (last >= 0 && !used[last]) last--;
        if (last < 0) return new double[length];
        last -= length;
        for (int i = 0; i < length; i++) {
            if (!used[i]) continue;
            double from = x[Math.floorMod(last, length)];
            for (int j = last + 1; j < i; j++) {
                x[Math.floorMod(j, length)] = from + (x[i] - from) * (j - last) / (i - last);
            }
            last = i;
        }
        return x;
    }

    private static int[] unused(boolean[] used) {
        int[] gaps = new int[used.length];
        int count = 0;
        for (int i = 0; i < used.length; i++) {
            if (!used[i]) gaps[count++] = i;
        }
        return Arrays.copyOf(gaps, count);
    }
}
