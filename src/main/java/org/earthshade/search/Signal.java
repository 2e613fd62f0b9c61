package org.earthshade.search;

import org.earthshade.noise.Window;
import org.earthshade.transit.Ephemeris;

/// A dip, periodic or lone, as the matched filter sees it.
///
/// @param depth as a share of the flux
/// @param score the signal-to-noise ratio, less whatever rests on one event or on events that disagree
/// @param events how many fall on data
/// @param logTrials the logarithm of how many independent signals of about this period and duration there could be
public record Signal(
        Ephemeris ephemeris,
        double durationDays,
        double depth,
        double snr,
        double score,
        int events,
        double logTrials) {
    private static final double LEAST_SCORE = 5.8;

    /// Noise in a long curve passes that score, but seldom this.
    private static final double LEAST_EVIDENCE = 2.5;

    public double periodDays() {
        return ephemeris.periodDays();
    }

    public boolean isPeriodic() {
        return ephemeris.isPeriodic();
    }

    /// The logarithm of the odds against noise, up to a constant: a period that had more chances must be stronger.
    public double evidence() {
        return Math.copySign(score * score / 2, score) - logTrials;
    }

    /// Whether it is worth taking out of the curve and vetting.
    public boolean isSignificant() {
        return score >= LEAST_SCORE && evidence() >= LEAST_EVIDENCE;
    }

    /// The time to leave out of the noise. A V-shaped eclipse is wider than the template that fits it best, and
    /// its wings matter if it is strong.
    public Window window(double cellDays) {
        double durations = Math.min(2.2, 1.2 + Math.max(snr / 250, snr / Math.sqrt(Math.max(1, events)) / 30));
        return new Window(ephemeris, Math.min(durations * durationDays + cellDays, 0.42 * periodDays()));
    }

    /// How far apart the events of two periods get over a span.
    public static double driftDays(Ephemeris a, Ephemeris b, double spanDays) {
        return Math.abs(a.periodDays() - b.periodDays()) * Math.max(1, spanDays / a.periodDays());
    }
}
