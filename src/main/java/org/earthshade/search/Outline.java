package org.earthshade.search;

import org.earthshade.lightcurve.LightCurve;
import org.earthshade.noise.Window;
import org.earthshade.transit.Ephemeris;

/// How long and how deep a signal's dip is.
///
/// Mostly the matched filter says so. But on a quickly varying star whitening keeps only the sharpest part of a smooth,
/// deep eclipse, and the filter sees a small dip where the eye sees a large one. Then the folded flux says so.
public record Outline(double durationDays, double depth) {
    private static final double LEAST_SNR = 20;
    private static final double LEAST_DEPTH = 0.01;
    private static final double LEAST_GAIN = 1.7;
    private static final int STEPS_PER_DURATION = 6;
    private static final int MOST_STEPS = 40;
    private static final double WIDEST_DUTY = 0.46;

    private static final double SHOULDER_DURATIONS = 5;
    private static final double SHOULDER_DROP = 0.05;

    /// With fewer events the star's own variation could pass for an eclipse.
    private static final int FEWEST_TO_AVERAGE = 4;

    /// The eclipse ends where the flux rises at less than this share of its steepest.
    private static final double END_SLOPE = 0.15;

    public static Outline of(Signal signal, LightCurve curve) {
        var matched = new Outline(signal.durationDays(), signal.depth());
        if (signal.snr() < LEAST_SNR) return matched;
        double stepDays = signal.durationDays() / STEPS_PER_DURATION;
        int steps = (int) Math.min(MOST_STEPS, WIDEST_DUTY * signal.periodDays() / 2 / stepDays);
        // Both sides together, so that a slope cancels.
        double[] sums = new double[steps];
        int[] counts = new int[steps];
        for (int i = 0; i < curve.size(); i++) {
            double step = Math.abs(signal.ephemeris().offsetDays(curve.timeDays()[i])) / stepDays;
            if (step >= steps) continue;
            sums[(int) step] += curve.flux()[i];
            counts[(int) step]++;
        }
        double steepest = 0;
        for (int step = 1; step < steps && counts[step] > 0 && counts[0] > 0; step++) {
            double level = sums[step] / counts[step];
            double rise = level - sums[step - 1] / counts[step - 1];
            steepest = Math.max(steepest, rise);
            if (2 * step <= STEPS_PER_DURATION || rise > END_SLOPE * steepest) continue;
            double depth = 1 - sums[0] / counts[0] / level;
            return depth > Math.max(LEAST_DEPTH, LEAST_GAIN * signal.depth())
                    ? new Outline(2 * step * stepDays, depth)
                    : matched;
        }
        return matched;
    }

    /// The signal, moved to the bottom of the eclipse if the matched filter has caught only that eclipse's shoulder.
    public static Signal centred(Signal signal, LightCurve curve) {
        if (signal.snr() < LEAST_SNR || !signal.isPeriodic() || signal.events() < FEWEST_TO_AVERAGE) return signal;
        double reachDays = Math.min(SHOULDER_DURATIONS * signal.durationDays(), signal.periodDays() / 3);
        double[] sums = new double[2 * MOST_STEPS + 1];
        int[] counts = new int[sums.length];
        for (int i = 0; i < curve.size(); i++) {
            int step =
                    (int) Math.rint(MOST_STEPS * (1 + signal.ephemeris().offsetDays(curve.timeDays()[i]) / reachDays));
            if (step < 0 || step >= sums.length) continue;
            sums[step] += curve.flux()[i];
            counts[step]++;
        }
        int lowest = MOST_STEPS;
        for (int step = 0; step < sums.length; step++) {
            if (sums[step] / counts[step] < sums[lowest] / counts[lowest]) lowest = step;
        }
        double drop = sums[MOST_STEPS] / counts[MOST_STEPS] - sums[lowest] / counts[lowest];
        if (!(drop > Math.max(SHOULDER_DROP, signal.depth())) || lowest == 0 || lowest == sums.length - 1) {
            return signal;
        }
        var moved = new Ephemeris(
                signal.ephemeris().epochDays() + reachDays * (lowest - MOST_STEPS) / MOST_STEPS, signal.periodDays());
        return new Signal(
                moved,
                signal.durationDays(),
                signal.depth(),
                signal.snr(),
                signal.score(),
                signal.events(),
                signal.logTrials());
    }

    /// The signal's own window, widened if this outline needs it.
    Window window(Signal signal, double cellDays) {
        Window own = signal.window(cellDays);
        double widthDays = Math.min(1.15 * durationDays + cellDays, WIDEST_DUTY * signal.periodDays());
        return widthDays > own.widthDays() ? new Window(signal.ephemeris(), widthDays) : own;
    }
}
