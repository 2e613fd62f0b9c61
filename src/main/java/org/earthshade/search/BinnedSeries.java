package org.earthshade.search;

import org.earthshade.noise.Whitened;

/// The whitened curve binned and quantised for one band, with what turns a folded box sum into a ratio to noise.
///
/// With gaps that ratio is N/√W, and W varies from cell to cell, which would take a second fold. But only cells near
/// the detection threshold ρ matter, and there N/√W ≈ (N − d(W − W₀)/2)/√W₀ with d = ρ/√W₀. That is linear in the data,
/// so folding signal − (d/2)·weight does the work of both folds.
final class BinnedSeries {
    private static final double THRESHOLD_SNR = 7;
    private static final int TYPICAL_WIDTH = 3;

    /// A stronger bin is turned down to this, so that one deep event cannot outweigh a periodic signal.
    private static final double LOUDEST_SIGMAS = 4.5;

    /// Its neighbours are turned down with it, which keeps the event's shape.
    private static final int EVENT_BINS = 6;

    /// The noise of a folded bin in counts: boxes saturate at a ratio of about 130.
    private static final double FOLDED_COUNTS = 100;

    private static final double LEAST_BIN_COUNTS = 2;
    private static final double FEWEST_EVENTS = 2;

    final short[] counts;
    /// For each box width, the noise of one event's sum in counts.
    private final double[] eventNoise = new double[FastFold.WIDTHS.length];

    private final double coveredBins;
    private final double penaltyCounts;

    BinnedSeries(Whitened curve, Band band) {
        int length = (int) (curve.spanDays() / band.binDays()) + 1;
        double[] signals = new double[length];
        double[] weights = new double[length];
        curve.bin(band.binDays(), TYPICAL_WIDTH * band.binDays(), signals, weights);
        double total = 0;
        double squares = 0;
        for (double weight : weights) {
            total += weight;
            squares += weight * weight;
        }
        counts = new short[length];
        double binWeight = squares / total;
        coveredBins = total / binWeight;
        double events = events(Math.sqrt(band.minPeriodDays() * band.maxPeriodDays()) / band.binDays());
        for (int w = 0; w < eventNoise.length; w++) {
            eventNoise[w] =
                    Math.sqrt(curve.boxVarianceDays(FastFold.WIDTHS[w] * band.binDays(), TYPICAL_WIDTH * band.binDays())
                            / (coveredBins * band.binDays()));
        }
        double sigma = eventNoise[0];
        if (!(sigma > 0)) {
            penaltyCounts = 0;
            return;
        }
        double scale = Math.max(LEAST_BIN_COUNTS, FOLDED_COUNTS / Math.sqrt(events)) / sigma;
        for (int w = 0; w < eventNoise.length; w++) eventNoise[w] *= scale;
        penaltyCounts = THRESHOLD_SNR / 2 * eventNoise[TYPICAL_WIDTH - 1] / (TYPICAL_WIDTH * Math.sqrt(events));
        compress(signals, LOUDEST_SIGMAS * sigma);
        double penalty = penaltyCounts / binWeight;
        for (int i = 0; i < length; i++) counts[i] = (short) Math.rint(scale * signals[i] - penalty * weights[i]);
    }

    boolean isEmpty() {
        return !(eventNoise[0] > 0);
    }

    /// For a fold of this many bins, writes the line that takes each width's box sum to its ratio to noise.
    void calibrate(int bins, double[] slopes, double[] intercepts) {
        double events = events(bins);
        for (int w = 0; w < slopes.length; w++) {
            slopes[w] = 1 / (eventNoise[w] * Math.sqrt(events));
            intercepts[w] = penaltyCounts * FastFold.WIDTHS[w] * events * slopes[w];
        }
    }

    private static void compress(double[] signals, double limit) {
        double[] loudest = new double[0];
        for (int i = 0; i < signals.length; i++) {
            double size = Math.abs(signals[i]);
            if (size <= limit) continue;
            if (loudest.length == 0) loudest = new double[signals.length];
            for (int j = Math.max(0, i - EVENT_BINS); j < Math.min(signals.length, i + EVENT_BINS + 1); j++) {
                if (size > loudest[j]) loudest[j] = size;
            }
        }
        for (int i = 0; i < loudest.length; i++) {
            if (loudest[i] > 0) signals[i] *= limit / loudest[i];
        }
    }

    private double events(double periodBins) {
        return Math.max(FEWEST_EVENTS, coveredBins / periodBins);
    }
}
