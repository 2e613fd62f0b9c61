package org.earthshade.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/// The fast folding algorithm (Staelin 1969, Proc. IEEE 57, 724) on 16-bit lanes, and the boxes slid along its rows.
///
/// One call folds a series at every period from `bins` to `bins + 1`. Each folded row goes on cyclically for one more
/// vector, so a shifted read never wraps within a vector. Sums saturate rather than overflow, and no result depends
/// on the number of lanes. All of the product's Vector API code is in this class.
final class FastFold {
    /// The box widths, in bins, in the order that `deepestBoxes` reports them.
    static final int[] WIDTHS = {1, 2, 3, 4, 6};

    private static final VectorSpecies<Short> SPECIES = ShortVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    private final short[] series;
    private final int length;
    private final Map<Integer, FoldPlan> largePlans = new HashMap<>();
    private short[] rows = new short[0];
    private short[] scratch = new short[0];
    private int bins;
    private int stride;

    /// @param mostBins the longest row that will be asked for
    FastFold(short[] series, int mostBins) {
        length = series.length;
        // Zeros fill out the last cycle, and stand for cycles that are not there.
        this.series = Arrays.copyOf(series, length + mostBins + FoldPlan.DIRECT_CYCLES + LANES);
    }

    /// Folds, and returns the number of rows. Row r has a drift of r/rows bins for each cycle.
    int fold(int bins) {
        this.bins = bins;
        stride = (Math.ceilDiv(bins, LANES) + 1) * LANES;
        int cycles = Math.ceilDiv(length, bins);
        if (rows.length < cycles * stride + 2 * LANES) {
            rows = new short[cycles * stride * 5 / 4 + 2 * LANES];
            scratch = new short[rows.length];
        }
        int trials = plan(cycles).steps();
        fold(0, cycles, trials, rows, scratch);
        return trials;
    }

    /// The position in the series, in bins, of what a row holds at a phase, in the middle cycle.
    double position(int row, double phase) {
        int cycles = Math.ceilDiv(length, bins);
        FoldPlan plan = plan(cycles);
        int middle = cycles / 2;
        double drift = (middle - (cycles - 1) / 2.0) * row / plan.steps();
        return (double) middle * bins + (phase + plan.offsets()[row] + drift) % bins;
    }

    short value(int row, int phase) {
        return rows[row * stride + phase];
    }

    /// Writes, for each width, the largest box sum in some rows.
    void deepestBoxes(int fromRow, int toRow, int[] deepest) {
        short[] folded = rows;
        var best1 = ShortVector.broadcast(SPECIES, Short.MIN_VALUE);
        var best2 = best1;
        var best3 = best1;
        var best4 = best1;
        var best6 = best1;
        int perRow = Math.ceilDiv(bins, LANES);
        int lastOffset = Math.max(0, bins - LANES);
        int row = fromRow * stride;
        int offset = 0;
        // One flat loop, as the compiler keeps vectors in registers only there.
        for (int left = (toRow - fromRow) * perRow; left > 0; left--) {
            int at = row + Math.min(offset, lastOffset);
            var sum = ShortVector.fromArray(SPECIES, folded, at);
            best1 = best1.max(sum);
            sum = sum.lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, folded, at + 1));
            best2 = best2.max(sum);
            sum = sum.lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, folded, at + 2));
            best3 = best3.max(sum);
            sum = sum.lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, folded, at + 3));
            best4 = best4.max(sum);
            sum = sum.lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, folded, at + 4));
            sum = sum.lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, folded, at + 5));
            best6 = best6.max(sum);
            offset += LANES;
            if (offset >= bins) {
                offset = 0;
                row += stride;
            }
        }
        deepest[0] = best1.reduceLanes(VectorOperators.MAX);
        deepest[1] = best2.reduceLanes(VectorOperators.MAX);
        deepest[2] = best3.reduceLanes(VectorOperators.MAX);
        deepest[3] = best4.reduceLanes(VectorOperators.MAX);
        deepest[4] = best6.reduceLanes(VectorOperators.MAX);
    }

    /// Where the largest box of a width is in some rows, as row × bins + phase.
    int locate(int fromRow, int toRow, int width) {
        int deepest = Integer.MIN_VALUE;
        int where = 0;
        for (int row = fromRow; row < toRow; row++) {
            int start = row * stride;
            int sum = 0;
            for (int i = 0; i < width - 1; i++) sum += rows[start + i];
            for (int phase = 0; phase < bins; phase++) {
                sum += rows[start + phase + width - 1];
                if (sum > deepest) {
                    deepest = sum;
                    where = row * bins + phase;
                }
                sum -= rows[start + phase];
            }
        }
        return where;
    }

    private FoldPlan plan(int cycles) {
        return FoldPlan.of(cycles, largePlans);
    }

    /// Folds some cycles at the first `count` of their drifts, into the same rows of `out`.
    private void fold(int first, int cycles, int count, short[] out, short[] spare) {
        if (cycles <= FoldPlan.DIRECT_CYCLES) {
            sumCycles(first, cycles, count, out);
            return;
        }
        int head = cycles / 2;
        fold(first, head, plan(head).steps() + 1, spare, out);
        fold(first + head, cycles - head, plan(cycles - head).steps() + 1, spare, out);
        merge(first, head, cycles - head, count, spare, out);
    }

    // The two kernels below are each one long method on purpose. Split into helpers, they get inlined into the
    // recursion until the compiler gives up and allocates their vectors on the heap, which is four times slower.

    private void merge(int first, int head, int tail, int count, short[] in, short[] out) {
        int period = bins;
        int width = stride;
        FoldPlan plan = plan(head + tail);
        for (int row = 0; row < count; row++) {
            int headRow = plan.headRows()[row];
            int tailRow = plan.tailRows()[row];
            int shift = plan.shifts()[row];
            int phase = shift < period ? shift : shift % period;
            int one = (first + headRow) * width;
            int other = (first + head + tailRow) * width;
            int to = (first + row) * width;
            var start = ShortVector.fromArray(SPECIES, in, one)
                    .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, other + phase));
            start.intoArray(out, to);
            for (int i = LANES; i < period; i += LANES) {
                phase += LANES;
                if (phase >= period) phase -= period;
                ShortVector.fromArray(SPECIES, in, one + i)
                        .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, other + phase))
                        .intoArray(out, to + i);
            }
            start.intoArray(out, to + period);
        }
    }

    private void sumCycles(int first, int cycles, int count, short[] out) {
        int period = bins;
        short[] in = series;
        float step = 1f / plan(cycles).steps();
        int one = first * period;
        for (int row = 0; row < count; row++) {
            float drift = row * step;
            int two = cycles < 2 ? length : one + period + FoldPlan.shift(drift, 1);
            int three = cycles < 3 ? length : one + 2 * period + FoldPlan.shift(drift, 2);
            int four = cycles < 4 ? length : one + 3 * period + FoldPlan.shift(drift, 3);
            int to = (first + row) * stride;
            var start = ShortVector.fromArray(SPECIES, in, one)
                    .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, two))
                    .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, three))
                    .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, four));
            start.intoArray(out, to);
            for (int i = LANES; i < period; i += LANES) {
                ShortVector.fromArray(SPECIES, in, one + i)
                        .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, two + i))
                        .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, three + i))
                        .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, four + i))
                        .intoArray(out, to + i);
            }
            // A row shorter than a vector spills into the next, which is not yet in use.
            int at = period;
            do {
                start.intoArray(out, to + at);
                at += period;
            } while (at < period + LANES);
        }
    }
}
