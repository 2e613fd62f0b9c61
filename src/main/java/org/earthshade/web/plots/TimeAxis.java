package org.earthshade.web.plots;

import org.earthshade.analysis.Analysis;
import org.earthshade.lightcurve.Observation.Mission;

/// Times as the plots show them: less the offset that the mission's own users subtract.
public record TimeAxis(String system, long offsetDays) {
    /// Anything earlier is a count of days from somewhere, not a Julian date.
    public static final double EARLIEST_JULIAN_DATE = 2_000_000;

    private static final long KEPLER_OFFSET = 2_454_833;
    private static final long TESS_OFFSET = 2_457_000;

    public static TimeAxis of(Analysis analysis) {
        double first = analysis.curve().timeDays()[0];
        Mission mission = analysis.report().target().mission();
        long offset = switch (mission) {
            case KEPLER, K2 -> KEPLER_OFFSET;
            case TESS -> TESS_OFFSET;
            case null -> 1000 * (long) (first / 1000);
        };
        return new TimeAxis(analysis.report().timeSystem(), first < EARLIEST_JULIAN_DATE ? 0 : offset);
    }

    public String systemName() {
        return isUnknown() ? "the file's time" : system;
    }

    public String label() {
        return (isUnknown() ? "Time" : system) + (offsetDays == 0 ? "" : " − " + offsetDays) + " (days)";
    }

    private boolean isUnknown() {
        return system.equals("FILE_TIME");
    }
}
