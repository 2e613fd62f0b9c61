package org.earthshade.search;

/// Whether two signals may come from one body.
public final class Kinship {
    private static final int HIGHEST_HARMONIC = 6;

    /// Transits of planets near a resonance come early or late by up to this share of the period.
    private static final double LARGEST_WANDER = 0.015;

    private Kinship() {}

    /// Whether one period is a small multiple of the other, so closely that their events stay in step.
    public static boolean isHarmonic(Signal a, Signal b, double spanDays) {
        if (!a.isPeriodic() || !b.isPeriodic()) return false;
        double longer = Math.max(a.periodDays(), b.periodDays());
        double shorter = Math.min(a.periodDays(), b.periodDays());
        double multiple = Math.rint(longer / shorter);
        double driftDays = Math.abs(longer - multiple * shorter) * Math.max(1, spanDays / longer);
        return multiple <= HIGHEST_HARMONIC && driftDays < Math.max(a.durationDays(), b.durationDays());
    }

    /// How far from its predicted time a transit may still be the same planet's.
    static double wanderDays(double periodDays, double durationDays) {
        return durationDays + LARGEST_WANDER * periodDays;
    }

    /// Whether a signal is what was left of a periodic one: its secondary eclipse, its wings or its stray transits.
    static boolean belongs(Signal signal, Signal parent, double spanDays) {
        double wanderDays = wanderDays(parent.periodDays(), parent.durationDays());
        double depthRatio = signal.depth() / parent.depth();
        if (!signal.isPeriodic()) {
            double offsetDays =
                    Math.abs(parent.ephemeris().offsetDays(signal.ephemeris().epochDays()));
            return offsetDays < wanderDays
                    && (offsetDays < 1.5 * parent.durationDays() || Math.abs(Math.log(depthRatio)) < 0.5);
        }
        double driftDays = Signal.driftDays(signal.ephemeris(), parent.ephemeris(), spanDays);
        if (driftDays < 2 * parent.durationDays()) return true;
        boolean longer = signal.periodDays() > parent.periodDays();
        double offsetDays = longer
                ? parent.ephemeris().offsetDays(signal.ephemeris().epochDays())
                : signal.ephemeris().offsetDays(parent.ephemeris().epochDays());
        if (driftDays < 2 * wanderDays && Math.abs(offsetDays) < 2 * wanderDays) return true;
        return isHarmonic(signal, parent, spanDays) && Math.abs(offsetDays) < 1.5 * parent.durationDays();
    }
}
