package org.earthshade.analysis;

import java.util.List;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// What a user may choose about a search. Whatever is null follows from the data.
///
/// @param star overrides the files' headers, value by value
/// @param masked stretches to leave out, in the result's time system
public record AnalysisOptions(
        @Nullable Double minPeriodDays,
        @Nullable Double maxPeriodDays,
        int maxCandidates,
        Star star,
        List<TimeRange> masked) {
    public static final int DEFAULT_MAX_CANDIDATES = 10;
    public static final int MOST_CANDIDATES = 30;
    public static final double SHORTEST_PERIOD_DAYS = 0.05;
    public static final AnalysisOptions DEFAULTS =
            new AnalysisOptions(null, null, DEFAULT_MAX_CANDIDATES, Star.UNKNOWN, List.of());

    public record TimeRange(double fromDays, double toDays) {
        public TimeRange {
            if (!(fromDays < toDays)) throw new InputException("A masked stretch must end after it starts.");
        }
    }

    public AnalysisOptions {
        for (Double period : new Double[] {minPeriodDays, maxPeriodDays}) {
            if (period != null && !(period >= SHORTEST_PERIOD_DAYS && Double.isFinite(period))) {
                throw new InputException(
                        "A period must be at least %s days, but is %s.".formatted(SHORTEST_PERIOD_DAYS, period));
            }
        }
        if (minPeriodDays != null && maxPeriodDays != null && minPeriodDays >= maxPeriodDays) {
            throw new InputException("The shortest period must be less than the longest.");
        }
        if (maxCandidates < 1 || maxCandidates > MOST_CANDIDATES) {
            throw new InputException("The number of candidates must be between 1 and " + MOST_CANDIDATES + ".");
        }
        masked = List.copyOf(masked);
    }
}
