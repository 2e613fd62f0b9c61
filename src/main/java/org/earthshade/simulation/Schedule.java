package org.earthshade.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.earthshade.astro.Constants;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;

/// When a space telescope looks: runs of even cadence, with gaps for downlinks and between runs.
///
/// @param runDays from the start of one run to the start of the next
/// @param gapDays how long each downlink takes; one ends each run
public record Schedule(double cadenceMinutes, int runs, double runDays, int downlinksPerRun, double gapDays) {
    public static final double KEPLER_CADENCE_MINUTES = 29.4244;

    public static Schedule tess(int sectors, double cadenceMinutes) {
        return new Schedule(cadenceMinutes, sectors, 27.4, 2, 1.1);
    }

    public static Schedule k2() {
        return new Schedule(KEPLER_CADENCE_MINUTES, 1, 80.5, 1, 0.5);
    }

    public static Schedule kepler(int quarters) {
        return new Schedule(KEPLER_CADENCE_MINUTES, quarters, 91.3, 3, 1.2);
    }

    /// A constant star, seen so.
    public LightCurve blank(double startDays) {
        double cadence = cadenceMinutes / Constants.MINUTES_PER_DAY;
        double orbitDays = runDays / downlinksPerRun;
        var times = DoubleStream.builder();
        var segments = new ArrayList<Segment>();
        int count = 0;
        for (int run = 0; run < runs; run++) {
            int from = count;
            for (int i = 0; i * cadence < runDays; i++) {
                if (i * cadence % orbitDays > orbitDays - gapDays) continue;
                times.add(startDays + run * runDays + i * cadence);
                count++;
            }
            segments.add(new Segment(from, count, cadence));
        }
        double[] flux = new double[count];
        Arrays.fill(flux, 1);
        return new LightCurve(times.build().toArray(), flux, segments);
    }
}
