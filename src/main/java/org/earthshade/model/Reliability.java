package org.earthshade.model;

import java.util.Arrays;
import java.util.stream.IntStream;

/// Whether probabilities mean what they say: ten equal bins of probability, less the empty ones.
///
/// @param baseRate the share of the cases that were true
/// @param calibrationError the expected calibration error: the bins' mean gap between stated and observed
/// @param stated each bin's mean probability
/// @param observed the share of each bin's cases that were true
public record Reliability(double baseRate, double calibrationError, double[] stated, double[] observed, int[] cases) {
    private static final int BINS = 10;

    public static Reliability of(double[] whenFalse, double[] whenTrue) {
        double[] sums = new double[BINS];
        int[] counts = new int[BINS];
        int[] trues = new int[BINS];
        for (int i = 0; i < whenFalse.length + whenTrue.length; i++) {
            double probability = i < whenTrue.length ? whenTrue[i] : whenFalse[i - whenTrue.length];
            int bin = Math.min(BINS - 1, (int) (probability * BINS));
            sums[bin] += probability;
            counts[bin]++;
            if (i < whenTrue.length) trues[bin]++;
        }
        int[] used = IntStream.range(0, BINS).filter(bin -> counts[bin] > 0).toArray();
        double total = whenFalse.length + whenTrue.length;
        return new Reliability(
                Share.rounded(whenTrue.length / total),
                Share.rounded(Arrays.stream(used)
                                .mapToDouble(bin -> Math.abs(sums[bin] - trues[bin]))
                                .sum()
                        / total),
                Arrays.stream(used)
                        .mapToDouble(bin -> Share.rounded(sums[bin] / counts[bin]))
                        .toArray(),
                Arrays.stream(used)
                        .mapToDouble(bin -> Share.rounded((double) trues[bin] / counts[bin]))
                        .toArray(),
                Arrays.stream(used).map(bin -> counts[bin]).toArray());
    }
}
