package org.earthshade.search;

import java.util.Arrays;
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

    /// How far neighbouring trial periods drift apart over the whole series, in bins.
    private static final double DRIFT_BINS = 1.4;

    private final short[] series;
    private short[] rows = new short[0];
    private short[] scratch = new short[0];
    private int bins;
    private int stride;
    private int trials;

    FastFold(short[] series) {
        this.series = series;
    }

    /// Folds, and returns the number of rows. Row r has a drift of r/rows bins for each cycle.
    int fold(int bins) {
        this.bins = bins;
        stride = (Math.ceilDiv(bins, LANES) + 1) * LANES;
        int cycles = Math.ceilDiv(series.length, bins);
        if (rows.length < cycles * stride) {
            rows = new short[cycles * stride * 5 / 4];
            scratch = new short[rows.length];
        }
        trials = Math.max(1, steps(cycles));
        fold(0, cycles, trials, rows, scratch);
        return trials;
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

    /// The first phase in a row at which a box has the given sum, or −1.
    int find(int row, int width, int sum) {
        for (int offset = 0; offset < bins; offset += LANES) {
            int phase = Math.min(offset, Math.max(0, bins - LANES));
            int lane = laneWithSum(row * stride + phase, width, (short) sum);
            if (lane < LANES) return phase + lane;
        }
        return -1;
    }

    private int laneWithSum(int at, int width, short sum) {
        var box = ShortVector.fromArray(SPECIES, rows, at);
        for (int i = 1; i < width; i++) {
            box = box.lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, rows, at + i));
        }
        return box.eq(sum).firstTrue();
    }

    /// The number of steps into which the drifts from 0 to 1 bin a cycle are cut.
    private static int steps(int cycles) {
        return (int) Math.ceil((cycles - 1) / DRIFT_BINS);
    }

    /// Folds some cycles at the first `count` of their drifts, into the same rows of `out`.
    private void fold(int first, int cycles, int count, short[] out, short[] spare) {
        if (cycles == 1) {
            copyCycle(first, out);
            return;
        }
        int head = cycles / 2;
        int tail = cycles - head;
        int headSteps = steps(head);
        int tailSteps = steps(tail);
        fold(first, head, headSteps + 1, spare, out);
        fold(first + head, tail, tailSteps + 1, spare, out);
        float step = 1f / steps(cycles);
        // Half a part's length for each of its steps: a row's drift, measured at that part's middle.
        float headLever = headSteps == 0 ? 0 : (head - 1) / 2f / headSteps;
        float tailLever = tailSteps == 0 ? 0 : (tail - 1) / 2f / tailSteps;
        for (int row = 0; row < count; row++) {
            float drift = row * step;
            int headRow = (int) (drift * headSteps + 0.5f);
            int tailRow = (int) (drift * tailSteps + 0.5f);
            // The halves' middles are cycles/2 apart, and must line up.
            int shift = (int) (drift * cycles / 2 + headRow * headLever - tailRow * tailLever + 0.5f);
            add(
                    spare,
                    (first + headRow) * stride,
                    (first + head + tailRow) * stride,
                    shift,
                    out,
                    (first + row) * stride);
        }
    }

    private void add(short[] in, int head, int tail, int shift, short[] out, int to) {
        int period = bins;
        int phase = shift < period ? shift : shift % period;
        int advance = LANES < period ? LANES : LANES % period;
        for (int i = 0; i < stride; i += LANES) {
            ShortVector.fromArray(SPECIES, in, head + i)
                    .lanewise(VectorOperators.SADD, ShortVector.fromArray(SPECIES, in, tail + phase))
                    .intoArray(out, to + i);
            phase += advance;
            if (phase >= period) phase -= period;
        }
    }

    private void copyCycle(int cycle, short[] out) {
        int to = cycle * stride;
        int present = Math.min(bins, series.length - cycle * bins);
        System.arraycopy(series, cycle * bins, out, to, present);
        if (present < bins) Arrays.fill(out, to + present, to + bins, (short) 0);
        for (int done = bins; done < stride; done += bins) {
            System.arraycopy(out, to, out, to + done, Math.min(bins, stride - done));
        }
    }
}
