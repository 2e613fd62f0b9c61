package org.earthshade.lightcurve;

/// What a column of times counts.
public enum TimeUnit {
    DAYS(1),
    HOURS(24),
    MINUTES(1440),
    SECONDS(86_400);

    private final double perDay;

    TimeUnit(double perDay) {
        this.perDay = perDay;
    }

    double perDay() {
        return perDay;
    }
}
