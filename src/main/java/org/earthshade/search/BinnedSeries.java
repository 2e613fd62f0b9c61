package org.earthshade.search;

import java.util.Arrays;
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

    /// The noise of a folded bin in counts: a single bin saturates at a ratio of about 110.
    private static final double FOLDED_COUNTS = 50;

    private static final double LEAST_BIN_COUNTS = 2;
    private static final double FEWEST_EVENTS = 2;

    /// For each box width, the noise of one event's sum in counts.
    private final double[] eventNoise = new double[FastFold.WIDTHS.length];

    private float[] signals = new float[0];
    private float[] weights = new float[0];
    private short[] counts = new short[0];
    private int length;
    private double coveredBins;
    private double penaltyCounts;

    /// Bins the curve for a band, in place of the last. Returns whether it has any data.
    boolean load(Whitened curve, Band band) {
        length = (int) (curve.spanDays() / band.binDays()) + 1;
        if (counts.length < length) {
            signals = new float[length];
            weights = new float[length];
            counts = new short[length];
        }
        double typicalDays = TYPICAL_WIDTH * band.binDays();
        curve.bin(band.binDays(), typicalDays, signals, weights, length);
        double binWeight = measureCoverage();
        double events = events(Math.sqrt(band.minPeriodDays() * band.maxPeriodDays()) / band.binDays());
        for (int w = 0; w < eventNoise.length; w++) {
            eventNoise[w] = Math.sqrt(curve.boxVarianceDays(FastFold.WIDTHS[w] * band.binDays(), typicalDays)
                    / (coveredBins * band.binDays()));
        }
        double sigma = eventNoise[0];
        if (!(sigma > 0)) return false;
        double scale = Math.max(LEAST_BIN_COUNTS, FOLDED_COUNTS / Math.sqrt(events)) / sigma;
        for (int w = 0; w < eventNoise.length; w++) eventNoise[w] *= scale;
        penaltyCounts = THRESHOLD_SNR / 2 * eventNoise[TYPICAL_WIDTH - 1] / (TYPICAL_WIDTH * Math.sqrt(events));
        compress((float) (LOUDEST_SIGMAS * sigma));
        quantise((float) scale, (float) (penaltyCounts / binWeight));
        return true;
    }

    /// Only the first `length()` are this band's.
    short[] counts() {
        return counts;
    }

    int length() {
        return length;
    }

    /// For a fold of this many bins, writes the line that takes each width's box sum to its ratio to noise.
    void calibrate(int bins, double[] slopes, double[] intercepts) {
        double events = events(bins);
        double root = Math.sqrt(events);
        for (int w = 0; w < slopes.length; w++) {
            slopes[w] = 1 / (eventNoise[w] * root);
            intercepts[w] = penaltyCounts * FastFold.WIDTHS[w] * events * slopes[w];
        }
    }

    /// Returns the weight of a typical bin that has data.
    private double measureCoverage() {
        double total = 0;
        double squares = 0;
        for (int i = 0; i < length; i++) {
            double weight = weights[i];
            total += weight;
            squares += weight * weight;
        }
        coveredBins = total * total / squares;
        return squares / total;
    }

    private void compress(float limit) {
        for (int i = 0; i < length; i++) {
            if (Math.abs(signals[i]) > limit) i = compressRun(i, limit);
        }
    }

    /// Turns down the run of loud bins that starts at one, and returns where it ends.
    private int compressRun(int first, float limit) {
        int last = first;
        for (int i = first; i < Math.min(length, last + 2 * EVENT_BINS + 1); i++) {
            if (Math.abs(signals[i]) > limit) last = i;
        }
        int from = Math.max(0, first - EVENT_BINS);
        float[] run = Arrays.copyOfRange(signals, from, Math.min(length, last + EVENT_BINS + 1));
        for (int i = 0; i < run.length; i++) {
            float loudest = limit;
            for (int j = Math.max(0, i - EVENT_BINS); j < Math.min(run.length, i + EVENT_BINS + 1); j++) {
                if (Math.abs(run[j]) > loudest) loudest = Math.abs(run[j]);
            }
            signals[from + i] *= limit / loudest;
        }
        return last;
    }

    private void quantise(float scale, float penalty) {
        for (int i = 0; i < length; i++) {
            // Lifted so that the cast rounds to the nearest, which Math.round does at twice the cost.
            int count = (int) (scale * signals[i] - penalty * weights[i] + (FastFold.FULLEST_BIN + 0.5f))
                    - FastFold.FULLEST_BIN;
            counts[i] = (short) Math.max(-FastFold.FULLEST_BIN, Math.min(FastFold.FULLEST_BIN, count));
        }
    }

    private double events(double periodBins) {
        return Math.max(FEWEST_EVENTS, coveredBins / periodBins);
    }
}
