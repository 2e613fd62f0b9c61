package org.earthshade.training.paper;

import static org.earthshade.simulation.PaperSimulator.CADENCE_MINUTES;
import static org.earthshade.simulation.PaperSimulator.SAMPLES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.earthshade.astro.Robust;
import org.earthshade.simulation.PaperTransit;
import org.jtransforms.dct.DoubleDCT_1D;

/// The paper's yardstick: a high-pass filter, then box least squares (Kovács et al. 2002), scored by the peak's
/// Z-score.
final class Baseline {
    /// Samples are summed in twos first: the shortest transit still has three such bins.
    static final double BIN_MINUTES = 2 * CADENCE_MINUTES;

    /// Box widths in bins, 30 to 200 minutes.
    static final int[] WIDTHS = {3, 4, 6, 8, 12, 16, 20};

    /// In bins. From one to the next, the transits at the curve's ends move by one bin about its middle.
    static final double[] PERIODS = periods();

    private static final double CUTOFF_MINUTES = 6200;
    private static final int MEDIAN_SAMPLES = 100;
    private static final int BINS = SAMPLES / 2;
    private static final DoubleDCT_1D COSINES = new DoubleDCT_1D(SAMPLES);
    private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;

    record Peak(double zScore, double periodMinutes) {}

    private Baseline() {}

    static Peak search(double[] micromag) {
        double[] power = periodogram(binned(highPassed(micromag)));
        int best = 0;
        for (int i = 0; i < power.length; i++) {
            if (power[i] > power[best]) best = i;
        }
        double mean = Arrays.stream(power).average().orElseThrow();
        double variance = Arrays.stream(power).map(p -> (p - mean) * (p - mean)).sum() / power.length;
        return new Peak((power[best] - mean) / Math.sqrt(variance), PERIODS[best] * BIN_MINUTES);
    }

    /// Puts the moving median in place of each sample that is brighter than it by over 3 median absolute deviations.
    static double[] withoutBrightenings(double[] micromag) {
        double[] median = new double[SAMPLES];
        double[] window = Arrays.copyOf(micromag, MEDIAN_SAMPLES);
        Arrays.sort(window);
        for (int i = 0; i < SAMPLES; i++) {
            int leaving = i - MEDIAN_SAMPLES / 2 - 1;
            if (leaving >= 0 && leaving + MEDIAN_SAMPLES < SAMPLES) {
                replace(window, micromag[leaving], micromag[leaving + MEDIAN_SAMPLES]);
            }
            median[i] = (window[MEDIAN_SAMPLES / 2 - 1] + window[MEDIAN_SAMPLES / 2]) / 2;
        }
        double[] result = new double[SAMPLES];
        Arrays.setAll(result, i -> Math.abs(micromag[i] - median[i]));
        double limit = 3 * Robust.median(result);
        Arrays.setAll(result, i -> micromag[i] < median[i] - limit ? median[i] : micromag[i]);
        return result;
    }

    /// Cosines, unlike a Fourier series, make no step where the curve's ends differ.
    static double[] highPassed(double[] micromag) {
        double[] curve = micromag.clone();
        COSINES.forward(curve, true);
        Arrays.fill(curve, 0, (int) Math.ceil(2 * SAMPLES * CADENCE_MINUTES / CUTOFF_MINUTES), 0);
        COSINES.inverse(curve, true);
        return curve;
    }

    /// For each period, the signal residue of the best box: its sum over √(r(1 − r)), with r its share of the bins.
    static double[] periodogram(float[] bins) {
        int widest = WIDTHS[WIDTHS.length - 1];
        int room = (int) PERIODS[PERIODS.length - 1] + widest + 4 * LANES.length();
        float[] padded = Arrays.copyOf(bins, BINS + room);
        // Row w holds the sums of w folded bins, each made from two shorter rows.
        float[][] boxes = new float[widest + 1][room];
        int[][] parts = {{1, 1}, {2, 1}, {2, 2}, {3, 3}, {4, 4}, {6, 6}, {8, 8}, {16, 4}};
        double[] power = new double[PERIODS.length];
        for (int p = 0; p < PERIODS.length; p++) {
            int phases = (int) Math.ceil(PERIODS[p]);
            Arrays.fill(boxes[1], 0);
            int rows = 0;
            for (int start = 0; start < BINS; start = (int) Math.round(++rows * PERIODS[p])) {
                add(boxes[1], boxes[1], padded, start, phases + widest);
            }
            // Phases past this one fall beyond the curve's end in the last row.
            int lastRow = BINS - (int) Math.round((rows - 1) * PERIODS[p]);
            for (int[] part : parts) {
                add(boxes[part[0] + part[1]], boxes[part[0]], boxes[part[1]], part[0], phases + widest - part[0]);
            }
            for (int width : WIDTHS) {
                int split = Math.clamp(lastRow - width / 2, 0, phases);
                double full = residue(largest(boxes[width], 0, split), rows * width);
                double fewer = residue(largest(boxes[width], split, phases), (rows - 1) * width);
                power[p] = Math.max(power[p], Math.max(full, fewer));
            }
        }
        return power;
    }

    private static double residue(float sum, int count) {
        return sum / Math.sqrt(count * (1 - (double) count / BINS));
    }

    /// Runs on to the end of the last vector; the arrays have room for that.
    private static void add(float[] sums, float[] left, float[] right, int rightOffset, int count) {
        for (int i = 0; i < count; i += LANES.length()) {
            FloatVector.fromArray(LANES, left, i)
                    .add(FloatVector.fromArray(LANES, right, rightOffset + i))
                    .intoArray(sums, i);
        }
    }

    /// Or zero, if none is positive. Positive floats rank as their bits do, and integers compare far faster.
    private static float largest(float[] values, int from, int to) {
        if (to - from < LANES.length()) {
            float most = 0;
            for (int i = from; i < to; i++) {
                if (values[i] > most) most = values[i];
            }
            return most;
        }
        var most = FloatVector.fromArray(LANES, values, to - LANES.length()).reinterpretAsInts();
        for (int i = from; i + LANES.length() < to; i += LANES.length()) {
            most = most.max(FloatVector.fromArray(LANES, values, i).reinterpretAsInts());
        }
        return Float.intBitsToFloat(Math.max(0, most.reduceLanes(VectorOperators.MAX)));
    }

    private static float[] binned(double[] curve) {
        float[] bins = new float[BINS];
        for (int i = 0; i < BINS; i++) bins[i] = (float) (curve[2 * i] + curve[2 * i + 1]);
        return bins;
    }

    private static void replace(double[] sorted, double old, double value) {
        int at = Arrays.binarySearch(sorted, old);
        for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
        for (; at < sorted.length - 1 && sorted[at + 1] < value; at++) sorted[at] = sorted[at + 1];
        sorted[at] = value;
    }

    private static double[] periods() {
        double ratio = 1 + 2.0 / BINS;
        double range = PaperTransit.MAX_PERIOD_MINUTES / PaperTransit.MIN_PERIOD_MINUTES;
        double[] periods = new double[(int) Math.ceil(Math.log(range) / Math.log(ratio)) + 1];
        Arrays.setAll(periods, i -> PaperTransit.MIN_PERIOD_MINUTES / BIN_MINUTES * Math.pow(ratio, i));
        return periods;
    }
}
