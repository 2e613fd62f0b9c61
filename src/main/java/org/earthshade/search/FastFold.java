package org.earthshade.search;

import static jdk.incubator.vector.ShortVector.SPECIES_PREFERRED;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;

/// The fast folding algorithm (Staelin 1969, Proc. IEEE 57, 724) on 16-bit lanes, and the boxes slid along its rows.
///
/// One call folds a series at every period from `bins` to `bins + 1`. Each folded row goes on cyclically as far as
/// it will be read, so no read wraps. No result depends on the number of lanes.
/// All of the product's Vector API code is in this class.
final class FastFold {
    /// The box widths, in bins, in the order that `deepestBoxes` reports them.
    static final int[] WIDTHS = {1, 2, 3, 4, 6};

    /// The series and its folds stay within ± this, so that neither a pass nor the widest box can overflow.
    /// A saturating add would do the same, but GraalVM does not compile one.
    static final short FULLEST_BIN = Short.MAX_VALUE / 6;

    private static final int WIDEST = 6;

    private short[] series = new short[0];
    private short[] rows = new short[0];
    private short[] scratch = new short[0];
    private int length;
    /// Each array starts with this many zeros, which stand for parts that are not there.
    private int origin;
    private FoldLevel last = FoldLevel.last(1);
    private int cycles = 1;
    private int bins;
    private int stride;

    /// Takes the first `length` values in place of the last series.
    ///
    /// @param mostBins the longest row that will be asked for
    FastFold load(short[] values, int length, int mostBins) {
        this.length = length;
        origin = mostBins + lanes() + FoldLevel.MOST_PARTS;
        if (series.length < length + 2 * origin) series = new short[2 * (length + origin)];
        for (short[] array : List.of(series, rows, scratch)) {
            Arrays.fill(array, 0, Math.min(origin, array.length), (short) 0);
        }
        System.arraycopy(values, 0, series, origin, length);
        Arrays.fill(series, origin + length, length + 2 * origin, (short) 0);
        return this;
    }

    /// Folds, and returns the number of rows. Row r has a drift of r/rows bins for each cycle.
    int fold(int bins) {
        this.bins = bins;
        if (cycles != Math.ceilDiv(length, bins)) {
            cycles = Math.ceilDiv(length, bins);
            last = FoldLevel.last(cycles);
        }
        fold(last, last.steps(), WIDEST);
        if (bins < lanes()) repeatShortRows();
        return last.steps();
    }

    /// The position in the series, in bins, of what a row holds at a phase, in the middle cycle.
    double position(int row, double phase) {
        int middle = cycles / 2;
        double drift = (middle - (cycles - 1) / 2.0) * row / last.steps();
        return (double) middle * bins + (phase + last.meanShift(row, cycles) + drift) % bins;
    }

    short value(int row, int phase) {
        return rows[origin + row * stride + phase];
    }

    /// Writes, for each width, the largest box sum in some rows.
    void deepestBoxes(int fromRow, int toRow, int[] deepest) {
        short[] folded = rows;
        var best1 = ShortVector.broadcast(SPECIES_PREFERRED, Short.MIN_VALUE);
        var best2 = best1;
        var best3 = best1;
        var best4 = best1;
        var best6 = best1;
        int perRow = Math.ceilDiv(bins, lanes());
        int lastOffset = Math.max(0, bins - lanes());
        int row = origin + fromRow * stride;
        int offset = 0;
        // One flat loop, as the compiler keeps vectors in registers only there.
        for (int left = (toRow - fromRow) * perRow; left > 0; left--) {
            int at = row + Math.min(offset, lastOffset);
            var sum = ShortVector.fromArray(SPECIES_PREFERRED, folded, at);
            best1 = best1.max(sum);
            sum = sum.add(ShortVector.fromArray(SPECIES_PREFERRED, folded, at + 1));
            best2 = best2.max(sum);
            sum = sum.add(ShortVector.fromArray(SPECIES_PREFERRED, folded, at + 2));
            best3 = best3.max(sum);
            sum = sum.add(ShortVector.fromArray(SPECIES_PREFERRED, folded, at + 3));
            best4 = best4.max(sum);
            sum = sum.add(ShortVector.fromArray(SPECIES_PREFERRED, folded, at + 4));
            sum = sum.add(ShortVector.fromArray(SPECIES_PREFERRED, folded, at + 5));
            best6 = best6.max(sum);
            offset += lanes();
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

    /// Where the first box with a sum that `deepestBoxes` gave is, from a row on, as row × bins + phase.
    int locate(int fromRow, int width, int deepest) {
        for (int row = fromRow; ; row++) {
            int start = origin + row * stride;
            int sum = 0;
            for (int i = 0; i < width - 1; i++) sum += rows[start + i];
            for (int phase = 0; phase < bins; phase++) {
                sum += rows[start + phase + width - 1];
                if (sum == deepest) return row * bins + phase;
                sum -= rows[start + phase];
            }
        }
    }

    /// Never kept in a static field, nor is the species: a native image would then hold the width of the machine that
    /// built it, and emulate it far more slowly.
    private static int lanes() {
        return SPECIES_PREFERRED.length();
    }

    /// Leaves a pass's first `count` rows of every block in `rows`, each going on for `overhang` bins.
    private void fold(FoldLevel level, int count, int overhang) {
        short[] in = series;
        int rowStride = 0;
        int partStride = bins;
        if (level.below() instanceof FoldLevel below) {
            fold(below, below.steps() + 1, Math.min(bins, level.blockCycles() - level.partCycles()));
            in = rows;
            rows = scratch;
            scratch = in;
            rowStride = stride;
            partStride = (below.steps() + 1) * stride;
        }
        stride = (Math.ceilDiv(bins, lanes()) + Math.ceilDiv(overhang, lanes())) * lanes();
        int needed = origin + (Math.ceilDiv(cycles, level.blockCycles()) * count + 1) * stride;
        if (rows.length < needed) rows = new short[needed + needed / 2];
        sum(level, count, overhang, in, rowStride, partStride);
    }

    /// One long method on purpose. Split into helpers, it gets inlined into the recursion until the compiler gives up
    /// and allocates its vectors on the heap, which is four times slower.
    private void sum(FoldLevel level, int count, int overhang, short[] in, int rowStride, int partStride) {
        short[] out = rows;
        int period = bins;
        int lastOffset = (period - 1) / lanes() * lanes();
        int allParts = Math.ceilDiv(cycles, level.partCycles());
        int parts = level.parts();
        var most = ShortVector.broadcast(SPECIES_PREFERRED, FULLEST_BIN);
        var least = ShortVector.broadcast(SPECIES_PREFERRED, (short) -FULLEST_BIN);
        for (int row = 0; row < count; row++) {
            int ahead1 = partStride + wrap(level.shift(row, 1));
            int ahead2 = 2 * partStride + wrap(level.shift(row, 2));
            int ahead3 = 3 * partStride + wrap(level.shift(row, 3));
            int from0 = origin + level.partRow(row) * rowStride;
            int to = origin + row * stride;
            for (int left = allParts; left > 0; left -= parts) {
                int present = Math.min(left, parts);
                int from1 = present > 1 ? from0 + ahead1 : 0;
                int from2 = present > 2 ? from0 + ahead2 : 0;
                int from3 = present > 3 ? from0 + ahead3 : 0;
                // Backwards, so that the overhang covers what the last vector spills past the row's end.
                int i = lastOffset;
                do {
                    var sum = ShortVector.fromArray(SPECIES_PREFERRED, in, from0 + i)
                            .add(ShortVector.fromArray(SPECIES_PREFERRED, in, from1 + i))
                            .add(ShortVector.fromArray(SPECIES_PREFERRED, in, from2 + i))
                            .add(ShortVector.fromArray(SPECIES_PREFERRED, in, from3 + i))
                            .min(most)
                            .max(least);
                    sum.intoArray(out, to + i);
                    if (i < overhang) sum.intoArray(out, to + period + i);
                    i -= lanes();
                } while (i >= 0);
                from0 += parts * partStride;
                to += count * stride;
            }
        }
    }

    /// The boxes read a whole vector and more, however short the row.
    private void repeatShortRows() {
        for (int row = 0; row < last.steps(); row++) {
            int start = origin + row * stride;
            for (int at = 2 * bins; at < lanes() + WIDEST; at += bins) {
                System.arraycopy(rows, start, rows, start + at, bins);
            }
        }
    }

    private int wrap(int shift) {
        return shift < bins ? shift : shift % bins;
    }
}
