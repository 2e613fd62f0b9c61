package org.earthshade.search;

import org.jspecify.annotations.Nullable;

/// One pass of a fast fold. It sums neighbouring parts of the series into blocks, each at several drifts; the next
/// pass takes those blocks as its parts. Row r of a block drifts by r/steps bins a cycle.
///
/// @param below the pass that makes the parts; null if they are single cycles
/// @param partCycles the cycles in a part
/// @param parts in a block
/// @param shiftPerRow in fixed point, as is `partRowsPerRow`: a division would cost as much as summing a short row
record FoldLevel(
        @Nullable FoldLevel below, int partCycles, int parts, int steps, long shiftPerRow, long partRowsPerRow) {
    /// Summing more at once saves passes over the data, and their rounding; more than this is no faster.
    static final int MOST_PARTS = 4;

    /// How far neighbouring rows drift apart from the first cycle to the last, in bins.
    private static final double DRIFT_BINS = 1.5;

    private static final int FRACTION_BITS = 32;

    /// The last of the fewest passes that fold so many cycles.
    static FoldLevel last(int cycles) {
        int steps = (int) Math.max(1, Math.ceil((cycles - 1) / DRIFT_BINS));
        if (cycles <= MOST_PARTS) return new FoldLevel(null, 1, cycles, steps, ratio(1, steps), 0);
        FoldLevel below = last(Math.ceilDiv(cycles, MOST_PARTS));
        int partCycles = below.blockCycles();
        return new FoldLevel(
                below,
                partCycles,
                Math.ceilDiv(cycles, partCycles),
                steps,
                ratio(partCycles, steps),
                ratio(below.steps, steps));
    }

    int blockCycles() {
        return parts * partCycles;
    }

    /// The row of each part that goes into a row of the block.
    int partRow(int row) {
        return nearest(row * partRowsPerRow);
    }

    /// The bins by which a part is shifted in a row of the block.
    int shift(int row, int part) {
        return nearest(part * shiftPerRow * row);
    }

    /// The mean over some cycles of the bins by which a row shifts them. Shifts are whole bins, so this strays from
    /// what the drift alone would give.
    double meanShift(int row, int cycles) {
        double sum = 0;
        for (int part = 1; part < parts; part++) {
            int inLastBlock = Math.clamp(cycles % blockCycles() - part * partCycles, 0, partCycles);
            sum += shift(row, part) * (double) (cycles / blockCycles() * partCycles + inLastBlock);
        }
        return sum / cycles + (below == null ? 0 : below.meanShift(partRow(row), cycles));
    }

    private static long ratio(int numerator, int denominator) {
        return Math.ceilDiv((long) numerator << FRACTION_BITS, denominator);
    }

    private static int nearest(long fixedPoint) {
        return (int) ((fixedPoint + (1L << (FRACTION_BITS - 1))) >> FRACTION_BITS);
    }
}
