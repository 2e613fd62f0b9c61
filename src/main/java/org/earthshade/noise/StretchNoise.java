package org.earthshade.noise;

import java.util.Arrays;
import java.util.List;
import org.earthshade.astro.Robust;

/// The noise model of one stretch, and that stretch whitened by it.
///
/// @param artifacts the cells of flares and jumps
/// @param used the cells that are observed, and neither artifacts nor in a window
record StretchNoise(Grid grid, Spectrum spectrum, boolean[] artifacts, boolean[] used, GapFill fill) {
    private static final int MOST_ROUNDS = 5;

    /// A smaller artifact does not bend the spectrum, nor hide others.
    private static final double LARGE_ARTIFACT_SIGMAS = 8;

    private static final double CHUNK_DAYS = 0.2;
    private static final int CHUNKS_EACH_SIDE = 3;

    static StretchNoise learn(Grid grid) {
        return learn(
                grid, new boolean[grid.values.length], List.of(), GapFill.bridged(grid.values, grid.quiet(List.of())));
    }

    /// Learns the noise again without what the windows hold. The last of them is the newest.
    StretchNoise relearn(List<Window> windows) {
        boolean[] next = usable(grid.quiet(windows), artifacts);
        if (Arrays.equals(next, used)) return this;
        // A deep transit drags the old guess down beside it, so newly masked cells start from a bridge.
        double[] start = guess(next);
        boolean[] known = new boolean[next.length];
        for (int c = 0; c < next.length; c++) known[c] = next[c] || !used[c];
        return learn(grid, artifactsGiven(windows.getLast()), windows, GapFill.bridged(start, known));
    }

    /// Keeps the spectrum and the artifacts, but leaves out other windows.
    StretchNoise without(List<Window> windows) {
        boolean[] next = usable(grid.outside(windows), artifacts);
        if (Arrays.equals(next, used)) return this;
        return new StretchNoise(grid, spectrum, artifacts, next, GapFill.solve(spectrum, guess(next), next));
    }

    /// The star's own variation in a cell: the data less their white noise, or the guess where they were not used.
    double trend(int cell) {
        return fill.values()[cell] - spectrum.whiteVariance * fill.whitened()[cell];
    }

    /// For each cell, 1, or less where the noise stays well above the stretch's usual, as in scattered light.
    float[] trust() {
        int chunkCells = Math.max(12, (int) (CHUNK_DAYS / grid.cellDays));
        double[] variances = new double[grid.cells / chunkCells + 1];
        int[] chunkOf = new int[grid.cells];
        int count = 0;
        for (int c = 0; c < grid.cells; c++) {
            chunkOf[c] = count / chunkCells;
            if (!used[c]) continue;
            count++;
            variances[chunkOf[c]] += fill.whitened()[c] * fill.whitened()[c];
        }
        int chunks = count / chunkCells;
        double[] weights = new double[chunks + 1];
        Arrays.fill(weights, 1);
        if (chunks > 4 * CHUNKS_EACH_SIDE) {
            double usual = Robust.median(variances, 0, chunks);
            double chance = 1 + 2.5 / Math.sqrt(chunkCells);
            for (int i = 0; i <= chunks; i++) {
                int from = Math.max(0, i - CHUNKS_EACH_SIDE);
                double local = Robust.median(variances, from, Math.min(chunks, i + CHUNKS_EACH_SIDE + 1));
                if (local > chance * usual) weights[i] = usual / local;
            }
        }
        float[] trust = new float[grid.cells];
        for (int c = 0; c < grid.cells; c++) trust[c] = (float) weights[chunkOf[c]];
        return trust;
    }

    /// The spectrum needs filled gaps and no artifacts, and both need the spectrum, so they take turns.
    private static StretchNoise learn(Grid grid, boolean[] artifacts, List<Window> windows, double[] start) {
        boolean[] outside = grid.quiet(windows);
        boolean[] used = usable(outside, artifacts);
        double[] values = start;
        boolean settled = false;
        for (int round = 1; ; round++) {
            Spectrum spectrum = Spectrum.estimate(grid, values, used);
            GapFill fill = GapFill.solve(spectrum, values, used);
            if (settled || round == MOST_ROUNDS) return new StretchNoise(grid, spectrum, artifacts, used, fill);
            values = fill.values();
            settled = !spectrum.measured;
            if (spectrum.measured) {
                settled = flagOutside(outside, grid, fill, spectrum, artifacts) < LARGE_ARTIFACT_SIGMAS;
                boolean[] known = new boolean[used.length];
                for (int c = 0; c < used.length; c++) known[c] = !(used[c] && artifacts[c]);
                values = GapFill.bridged(values, known);
                used = usable(outside, artifacts);
            }
        }
    }

    /// What lies in a window is the signal's, even if an artifact beside it trails into it.
    private static double flagOutside(
            boolean[] outside, Grid grid, GapFill fill, Spectrum spectrum, boolean[] artifacts) {
        boolean[] flags = artifacts.clone();
        double largest = Artifacts.flag(grid, fill, spectrum, flags);
        for (int c = 0; c < grid.cells; c++) artifacts[c] |= flags[c] && outside[c];
        return largest;
    }

    /// Artifacts that keep time with a signal were its own edges.
    private boolean[] artifactsGiven(Window window) {
        boolean[] kept = artifacts.clone();
        if (grid.cells * grid.cellDays < 2 * window.ephemeris().periodDays()) return kept;
        boolean[] outside = grid.outside(List.of(window));
        double[] cells = new double[2];
        double[] flagged = new double[2];
        for (int c = 0; c < grid.cells; c++) {
            if (!grid.observed[c]) continue;
            cells[outside[c] ? 0 : 1]++;
            if (artifacts[c]) flagged[outside[c] ? 0 : 1]++;
        }
        if (flagged[1] / cells[1] > 0.05 + 3 * flagged[0] / cells[0]) {
            for (int c = 0; c < grid.cells; c++) kept[c] &= outside[c];
        }
        return kept;
    }

    private double[] guess(boolean[] next) {
        double[] start = fill.values().clone();
        for (int c = 0; c < grid.cells; c++) {
            if (next[c]) start[c] = grid.values[c];
        }
        return start;
    }

    private static boolean[] usable(boolean[] outside, boolean[] artifacts) {
        boolean[] usable = new boolean[outside.length];
        for (int c = 0; c < usable.length; c++) usable[c] = outside[c] && !artifacts[c];
        return usable;
    }
}
