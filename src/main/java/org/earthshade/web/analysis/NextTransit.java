package org.earthshade.web.analysis;

import java.time.Instant;
import java.util.List;
import org.earthshade.analysis.Candidate;
import org.earthshade.astro.Measured;
import org.earthshade.fit.TransitFit;
import org.earthshade.web.plots.TimeAxis;

/// A coming mid-transit.
///
/// @param time in the result's time system, with the error that the ephemeris has built up by then
/// @param roughlyAt that time read as UTC: without the light's travel across Earth's orbit, it is good to 10 minutes
record NextTransit(Measured time, Instant roughlyAt) {
    private static final int LISTED = 4;
    private static final double UNIX_EPOCH_JD = 2_440_587.5;
    private static final double SECONDS_PER_DAY = 86_400;

    /// Empty unless the period is known and the times are dates.
    static List<NextTransit> after(Instant now, Candidate candidate, String timeSystem) {
        if (!(candidate.fit() instanceof TransitFit fit)
                || timeSystem.equals("FILE_TIME")
                || fit.epoch().value() < TimeAxis.EARLIEST_JULIAN_DATE) {
            return List.of();
        }
        return fit.transitsAfter(UNIX_EPOCH_JD + now.getEpochSecond() / SECONDS_PER_DAY, LISTED).stream()
                .map(time -> new NextTransit(
                        time, Instant.ofEpochSecond(Math.round((time.value() - UNIX_EPOCH_JD) * SECONDS_PER_DAY))))
                .toList();
    }
}
