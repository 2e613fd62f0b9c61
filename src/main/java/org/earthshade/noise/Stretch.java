package org.earthshade.noise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/// One stretch, whitened and calibrated: ready for the matched filter.
///
/// @param learnt with the deep dips left out, as the noise was learnt
/// @param noise with only the windows left out
record Stretch(StretchNoise learnt, StretchNoise noise, float[] trust, RunningSums sums, Sensitivity sensitivity) {
    private static final double SHUFFLED_DAYS = 0.8;

    static Stretch calibrated(StretchNoise learnt, List<Window> windows) {
        float[] trust = learnt.trust();
        var sums = new RunningSums(learnt, trust);
        return new Stretch(learnt, learnt, trust, sums, new Sensitivity(learnt, sums)).without(windows);
    }

    Stretch relearn(List<Window> windows) {
        StretchNoise next = learnt.relearn(windows);
        return next == learnt ? without(windows) : calibrated(next, windows);
    }

    /// Keeps the calibration, which whatever is let back in would spoil.
    Stretch without(List<Window> windows) {
        StretchNoise next = noise.without(windows);
        return next == noise ? this : new Stretch(learnt, next, trust, new RunningSums(next, trust), sensitivity);
    }

    Stretch shuffled(RandomGenerator random, boolean inverted) {
        Grid grid = noise.grid();
        var blocks = new ArrayList<int[]>();
        for (int from = 0, to; from < grid.cells; from = to) {
            // Blocks of uneven length cannot keep any period in step.
            to = Math.min(grid.cells, from + 1 + (int) (random.nextDouble(1, 2) * SHUFFLED_DAYS / grid.cellDays));
            blocks.add(IntStream.range(from, to).toArray());
        }
        Collections.shuffle(blocks, random);
        int[] order = blocks.stream().flatMapToInt(IntStream::of).toArray();
        return new Stretch(
                learnt, noise, trust, new RunningSums(noise, trust, c -> order[c], inverted ? -1 : 1), sensitivity);
    }

    double coveredDays() {
        return sums.coveredDays(sums.startDays, sums.endDays);
    }
}
