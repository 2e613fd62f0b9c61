package org.earthshade.vetting;

import java.util.Optional;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation.Centroids;
import org.earthshade.search.Signal;

/// How far the light's centre moves during a signal's events. It moves away from whichever star dims.
///
/// @param sigmas against the same measurement at times without an event
/// @param sourcePixels how far from the centre the dimming star must be: the shift over the depth
record CentroidShift(double sigmas, double sourcePixels) {
    private static final int CONTROLS_EACH_SIDE = 12;
    private static final int FEWEST_CONTROLS = 10;

    static Optional<CentroidShift> of(LightCurve curve, Centroids centroids, Signal signal) {
        double chiSquare = 0;
        double shiftSquared = 0;
        for (float[] axis : new float[][] {centroids.columnPixels(), centroids.rowPixels()}) {
            double shift = shift(curve, axis, signal, 0);
            double squares = 0;
            int controls = 0;
            // Controls keep clear of the event, and within half an orbit of it.
            double first = 2 * signal.durationDays();
            double step = Math.min(signal.durationDays(), (signal.periodDays() / 2 - first) / CONTROLS_EACH_SIDE);
            for (int i = 0; step > 0 && i < 2 * CONTROLS_EACH_SIDE; i++) {
                double control =
                        shift(curve, axis, signal, (i % 2 == 0 ? 1 : -1) * (first + step * Math.floorDiv(i, 2)));
                if (Double.isNaN(control)) continue;
                squares += control * control;
                controls++;
            }
            if (Double.isNaN(shift) || controls < FEWEST_CONTROLS || squares == 0) return Optional.empty();
            chiSquare += shift * shift / (squares / controls);
            shiftSquared += shift * shift;
        }
        return Optional.of(new CentroidShift(Math.sqrt(chiSquare), Math.sqrt(shiftSquared) / signal.depth()));
    }

    /// The mean over events of the position in the event less that just before and after it; NaN if there is none.
    private static double shift(LightCurve curve, float[] axis, Signal signal, double delayDays) {
        double half = signal.durationDays() / 2;
        double sum = 0;
        int count = 0;
        int last = signal.ephemeris().cycle(curve.timeDays()[curve.size() - 1]);
        for (int cycle = signal.ephemeris().cycle(curve.timeDays()[0]); cycle <= last; cycle++) {
            double time = signal.ephemeris().midTransitDays(cycle) + delayDays;
            double shift = mean(curve, axis, time - half, time + half)
                    - (mean(curve, axis, time - 3 * half, time - half)
                                    + mean(curve, axis, time + half, time + 3 * half))
                            / 2;
            if (Double.isNaN(shift)) continue;
            sum += shift;
            count++;
        }
        return sum / count;
    }

    private static double mean(LightCurve curve, float[] axis, double fromDays, double toDays) {
        double sum = 0;
        int count = 0;
        for (int i = curve.indexAt(fromDays); i < curve.size() && curve.timeDays()[i] < toDays; i++) {
            if (Float.isNaN(axis[i])) continue;
            sum += axis[i];
            count++;
        }
        return sum / count;
    }
}
