package org.earthshade.fit;

import java.util.List;
import org.earthshade.astro.Measured;
import org.jspecify.annotations.Nullable;

/// A limb-darkened transit fitted to a signal.
///
/// @param periodDays null for a lone transit
/// @param depthPpm at mid-transit
/// @param durationHours from first to last contact
/// @param limbU1 with `limbU2`, the quadratic limb darkening that was assumed
/// @param redNoiseFactor by how much correlated noise widened the errors
public record TransitFit(
        @Nullable Measured periodDays,
        Measured epoch,
        Measured depthPpm,
        Measured durationHours,
        Measured impact,
        Measured radiusRatio,
        @Nullable Measured axisStarRadii,
        double limbU1,
        double limbU2,
        double reducedChiSquare,
        double redNoiseFactor,
        List<TransitTime> transitTimes) {

    /// One transit timed alone; `offsetMinutes` is observed minus calculated.
    public record TransitTime(int cycle, double time, double offsetMinutes, double errorMinutes) {}
}
