package org.earthshade.search;

import java.util.Arrays;
import org.earthshade.noise.Scatter;
import org.earthshade.noise.Whitened;
import org.earthshade.transit.Ephemeris;

/// What a signal's template finds at the other phases of its period: the model-shift test of Coughlin et al. 2016
/// (ApJS 224, 12). All but the phase and the depth are ratios to noise.
///
/// @param secondaryPhase of the deepest other dip, from 0 to 1
/// @param tertiary the deepest dip after that
/// @param opposite the dip at phase 0.5
/// @param bump the highest brightening
/// @param scatter of the ratio over all phases: 1 for noise, more if the star varies at this period
public record FoldScan(
        double secondary,
        double secondaryPhase,
        double secondaryDepth,
        double tertiary,
        double opposite,
        double bump,
        double scatter) {
    private static final FoldScan NO_ROOM = new FoldScan(0, 0.5, 0, 0, 0, 0, 1);
    private static final int STEPS_PER_DURATION = 3;

    /// @param curve with the signal's own events left out, so that their side lobes are not taken for dips
    public static FoldScan of(Whitened curve, Signal signal) {
        if (!signal.isPeriodic()) return NO_ROOM;
        int steps = 2 * (int) Math.ceil(STEPS_PER_DURATION * signal.periodDays() / signal.durationDays() / 2);
        int clear = (int) Math.ceil(steps * 1.2 * signal.durationDays() / signal.periodDays());
        double[] snr = new double[steps];
        double[] depths = new double[steps];
        var events = new Events(curve);
        int deepest = steps / 2;
        for (int i = clear; i <= steps - clear; i++) {
            events.gather(shifted(signal.ephemeris(), (double) i / steps), signal.durationDays());
            snr[i] = events.snr();
            depths[i] = events.depth();
        }
        for (int i = 0; i < steps; i++) {
            if (snr[i] > snr[deepest]) deepest = i;
        }
        double tertiary = 0;
        for (int i = 0; i < steps; i++) {
            if (Math.abs(i - deepest) > 2 * STEPS_PER_DURATION) tertiary = Math.max(tertiary, snr[i]);
        }
        double scatter = Scatter.clipped(snr, steps);
        return new FoldScan(
                snr[deepest],
                (double) deepest / steps,
                depths[deepest],
                tertiary,
                snr[steps / 2],
                -Arrays.stream(snr).min().orElse(0),
                scatter > 0 ? scatter : 1);
    }

    public static Ephemeris shifted(Ephemeris ephemeris, double phase) {
        return new Ephemeris(ephemeris.epochDays() + phase * ephemeris.periodDays(), ephemeris.periodDays());
    }

    /// Whether the secondary stands clear of everything else in the fold.
    public boolean hasSecondary() {
        return secondary > 6 && secondary > 1.3 * tertiary;
    }
}
