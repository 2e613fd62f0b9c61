package org.earthshade.noise;

import java.util.ArrayList;
import java.util.List;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;

/// Cuts a curve into stretches that each get a noise model of their own.
final class Stretches {
    /// About a Kepler quarter: noise changes over longer times.
    private static final double LONGEST_DAYS = 100;

    /// Bridging a longer gap costs more than it teaches.
    private static final double LONGEST_GAP_DAYS = 6;

    private static final int FEWEST_TO_STAND_ALONE = 100;
    private static final int FEWEST_SAMPLES = 8;

    private Stretches() {}

    static List<Segment> of(LightCurve curve) {
        var stretches = new ArrayList<Segment>();
        for (Segment segment : curve.segments()) split(curve, segment, stretches);
        return stretches;
    }

    private static void split(LightCurve curve, Segment part, List<Segment> stretches) {
        if (part.to() - part.from() < FEWEST_SAMPLES) return;
        double[] time = curve.timeDays();
        double start = time[part.from()];
        double span = time[part.to() - 1] - start;
        int cut = afterWidestGap(time, part.from() + FEWEST_TO_STAND_ALONE, part.to() - FEWEST_TO_STAND_ALONE);
        if (cut < 0 || time[cut] - time[cut - 1] < LONGEST_GAP_DAYS) {
            if (span <= LONGEST_DAYS) {
                stretches.add(part);
                return;
            }
            cut = afterWidestGap(time, curve.indexAt(start + 0.3 * span), curve.indexAt(start + 0.7 * span));
        }
        split(curve, new Segment(part.from(), cut, part.cadenceDays()), stretches);
        split(curve, new Segment(cut, part.to(), part.cadenceDays()), stretches);
    }

    /// The sample from `first` to `last` that follows the widest gap, or −1 if there is no such sample.
    private static int afterWidestGap(double[] time, int first, int last) {
        int widest = -1;
        for (int i = first; i <= last; i++) {
            if (widest < 0 || time[i] - time[i - 1] > time[widest] - time[widest - 1]) widest = i;
        }
        return widest;
    }
}
