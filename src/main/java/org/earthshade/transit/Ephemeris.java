package org.earthshade.transit;

/// When transits happen. A lone transit has an infinite period.
public record Ephemeris(double epochDays, double periodDays) {
    public Ephemeris {
        if (!(periodDays > 0)) throw new IllegalArgumentException("periodDays must be positive: " + periodDays);
    }

    public static Ephemeris lone(double epochDays) {
        return new Ephemeris(epochDays, Double.POSITIVE_INFINITY);
    }

    public boolean isPeriodic() {
        return Double.isFinite(periodDays);
    }

    /// The number of the transit nearest to a time, counted from the epoch.
    public int cycle(double timeDays) {
        return (int) Math.rint((timeDays - epochDays) / periodDays);
    }

    /// The first transit at or after a time. A lone transit that is past counts as if another followed.
    public int firstCycleAfter(double timeDays) {
        if (!isPeriodic()) return timeDays <= epochDays ? 0 : 1;
        return (int) Math.ceil((timeDays - epochDays) / periodDays);
    }

    public double midTransitDays(int cycle) {
        return cycle == 0 ? epochDays : epochDays + cycle * periodDays;
    }

    /// Time since the nearest mid-transit; negative before it.
    public double offsetDays(double timeDays) {
        return timeDays - midTransitDays(cycle(timeDays));
    }
}
