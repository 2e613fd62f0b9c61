package org.earthshade.search;

import java.util.HashMap;
import java.util.Map;

/// How a fast fold of some cycles is put together from those of its two halves. Row r drifts by r/steps bins a cycle.
///
/// @param offsets for each row, the mean over its cycles of the bins by which they were shifted. Shifts are whole
///     bins, so this strays from what the drift alone would give, by more than a transit if it is not followed.
record FoldPlan(int steps, int[] headRows, int[] tailRows, int[] shifts, float[] offsets) {
    /// So few cycles are summed straight from the series.
    static final int DIRECT_CYCLES = 4;

    /// How far neighbouring rows drift apart from the first cycle to the last, in bins.
    private static final double DRIFT_BINS = 1.5;

    /// Plans for up to this many cycles recur in every search, and take under a megabyte in all.
    private static final int MOST_SHARED_CYCLES = 256;

    private static final FoldPlan[] SHARED = new FoldPlan[MOST_SHARED_CYCLES + 1];

    static {
        for (int cycles = 1; cycles <= MOST_SHARED_CYCLES; cycles++) SHARED[cycles] = make(cycles, new HashMap<>());
    }

    /// @param large holds the caller's plans for more cycles than are shared
    static FoldPlan of(int cycles, Map<Integer, FoldPlan> large) {
        if (cycles <= MOST_SHARED_CYCLES) return SHARED[cycles];
        if (large.get(cycles) instanceof FoldPlan known) return known;
        FoldPlan plan = make(cycles, large);
        large.put(cycles, plan);
        return plan;
    }

    /// The shift of one cycle in a row of a direct sum.
    static int shift(float drift, int cycle) {
        return (int) (cycle * drift + 0.5f);
    }

    private static FoldPlan make(int cycles, Map<Integer, FoldPlan> large) {
        int steps = (int) Math.max(1, Math.ceil((cycles - 1) / DRIFT_BINS));
        var plan =
                new FoldPlan(steps, new int[steps + 1], new int[steps + 1], new int[steps + 1], new float[steps + 1]);
        if (cycles <= DIRECT_CYCLES) {
            for (int row = 0; row <= steps; row++) {
                for (int cycle = 0; cycle < cycles; cycle++) {
                    plan.offsets[row] += (float) shift((float) row / steps, cycle) / cycles;
                }
            }
            return plan;
        }
        int headCycles = cycles / 2;
        FoldPlan head = of(headCycles, large);
        FoldPlan tail = of(cycles - headCycles, large);
        for (int row = 0; row <= steps; row++) {
            float drift = (float) row / steps;
            plan.headRows[row] = (int) (drift * head.steps + 0.5f);
            plan.tailRows[row] = (int) (drift * tail.steps + 0.5f);
            float headOffset = head.offsets[plan.headRows[row]];
            float tailOffset = tail.offsets[plan.tailRows[row]];
            // The halves' middles are cycles/2 apart, and must line up.
            plan.shifts[row] = Math.max(0, Math.round(drift * cycles / 2 + headOffset - tailOffset));
            plan.offsets[row] =
                    (headCycles * headOffset + (cycles - headCycles) * (plan.shifts[row] + tailOffset)) / cycles;
        }
        return plan;
    }
}
