package org.earthshade.simulation;

import static org.earthshade.simulation.Draws.logUniform;
import static org.earthshade.simulation.PaperSimulator.CADENCE_MINUTES;

import java.util.random.RandomGenerator;
import org.earthshade.astro.Constants;
import org.earthshade.transit.Ephemeris;

/// The strictly periodic trapezoid of Zucker & Giryes 2018.
///
/// @param epochMinutes the first mid-transit at or after the first sample
/// @param slopeShare ingress plus egress, as a share of the duration
public record PaperTransit(
        double periodMinutes, double epochMinutes, double durationMinutes, double slopeShare, double depthMicromag) {
    /// Our choice: the paper gives only the upper limit.
    public static final double MIN_PERIOD_MINUTES = 1000;

    public static final double MAX_PERIOD_MINUTES = 6100;
    public static final double MIN_DURATION_MINUTES = 30;
    public static final double MAX_DURATION_MINUTES = 200;

    public static PaperTransit draw(RandomGenerator random) {
        double period = logUniform(MIN_PERIOD_MINUTES, MAX_PERIOD_MINUTES, random);
        return new PaperTransit(
                period,
                random.nextDouble(period),
                logUniform(MIN_DURATION_MINUTES, MAX_DURATION_MINUTES, random),
                random.nextDouble(0.01, 0.3),
                logUniform(100, 1000, random));
    }

    public Ephemeris ephemeris() {
        return new Ephemeris(epochMinutes / Constants.MINUTES_PER_DAY, periodMinutes / Constants.MINUTES_PER_DAY);
    }

    /// A copy of a curve on the paper's grid with these transits in it. Fainter is positive.
    public double[] addedTo(double[] micromag) {
        double[] curve = micromag.clone();
        double half = durationMinutes / 2;
        for (double mid = epochMinutes - periodMinutes;
                mid - half < curve.length * CADENCE_MINUTES;
                mid += periodMinutes) {
            int first = Math.max(0, (int) Math.ceil((mid - half) / CADENCE_MINUTES));
            for (int i = first; i < curve.length && i * CADENCE_MINUTES < mid + half; i++) {
                double inside = half - Math.abs(i * CADENCE_MINUTES - mid);
                curve[i] += depthMicromag * Math.min(1, inside / (slopeShare * half));
            }
        }
        return curve;
    }
}
