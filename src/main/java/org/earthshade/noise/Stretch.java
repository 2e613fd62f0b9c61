package org.earthshade.noise;

import java.util.List;

/// One stretch, whitened and calibrated: ready for the matched filter.
///
/// @param learnt with the deep dips left out, as the noise was learnt
/// @param noise with only the windows left out
record Stretch(StretchNoise learnt, StretchNoise noise, float[] trust, RunningSums sums, Sensitivity sensitivity) {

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

    double coveredDays() {
        return sums.coveredDays(sums.startDays, sums.endDays);
    }
}
