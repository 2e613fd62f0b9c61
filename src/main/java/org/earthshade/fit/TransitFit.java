package org.earthshade.fit;

import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Measured;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.TransitShape;
import org.jspecify.annotations.Nullable;

/// A limb-darkened transit fitted to a signal. Each value is a posterior median, with its central 68%.
///
/// @param periodDays null for a lone transit
/// @param epoch the transit nearest the middle of the data, whose error is all but independent of the period's
/// @param depthPpm at mid-transit
/// @param durationHours from first to last contact
/// @param axisStarRadii from the transit alone, for a circular orbit; null for a lone transit
/// @param limbU1 with `limbU2`, the quadratic limb darkening: the star's by its temperature, as the data moved it
/// @param redNoiseFactor by how much correlated noise widened the errors
/// @param transitTimes of the transits that are strong enough to be timed alone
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
    public record TransitTime(int cycle, double time, double offsetMinutes, double errorMinutes) {
        static TransitTime against(Ephemeris ephemeris, double time, double errorMinutes) {
            double offsetMinutes = ephemeris.offsetDays(time) * Constants.MINUTES_PER_DAY;
            return new TransitTime(ephemeris.cycle(time), time, offsetMinutes, errorMinutes);
        }
    }

    public Ephemeris ephemeris() {
        return periodDays == null ? Ephemeris.lone(epoch.value()) : new Ephemeris(epoch.value(), periodDays.value());
    }

    /// The model to draw through the data.
    public TransitShape shape() {
        double grazing = Math.min(impact.value() / (1 + radiusRatio.value()), 0.9999);
        double durationDays = durationHours.value() / Constants.HOURS_PER_DAY;
        return new Geometry(depthPpm.value() / Constants.PPM, durationDays, grazing, new LimbDarkening(limbU1, limbU2))
                .shape(ephemeris().periodDays());
    }

    /// The first mid-transits after a time, with the error that has built up by then. A lone transit has none.
    public List<Measured> transitsAfter(double timeDays, int count) {
        if (periodDays == null) return List.of();
        double periodError = periodDays.error();
        int first = (int) Math.floor((timeDays - epoch.value()) / periodDays.value()) + 1;
        return IntStream.range(first, first + count)
                .mapToObj(cycle -> Measured.symmetric(
                        ephemeris().midTransitDays(cycle), Math.hypot(epoch.error(), cycle * periodError)))
                .toList();
    }

    /// Whether the transits stray from a fixed period by clearly more than their errors.
    public boolean timesWander() {
        return wander(transitTimes);
    }

    static boolean wander(List<TransitTime> times) {
        return times.size() > 2 && scatterInErrors(times) > 1.3 + 2.5 / Math.sqrt(times.size() - 2);
    }

    /// The root of the reduced χ² of three or more times about their line.
    static double scatterInErrors(List<TransitTime> times) {
        double chiSquare = times.stream()
                .mapToDouble(time -> Math.pow(time.offsetMinutes / time.errorMinutes, 2))
                .sum();
        return Math.sqrt(chiSquare / (times.size() - 2));
    }
}
