package org.earthshade.search;

/// The periods to search. It is empty where the data are too short for any.
public record PeriodRange(double minDays, double maxDays) {
    public boolean isEmpty() {
        return !(minDays < maxDays);
    }

    /// With a little slack, so that a signal at the very edge can be refined.
    public boolean contains(double periodDays) {
        return periodDays >= 0.995 * minDays && periodDays <= 1.005 * maxDays;
    }
}
