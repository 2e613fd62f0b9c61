package org.earthshade.cli;

import org.earthshade.lightcurve.FluxUnit;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.lightcurve.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// The options that settle how a light curve is read. Most files need none.
public final class ReadOptionsMixin {
    @Option(names = "--time-column", paramLabel = "NAME", description = "The column of times, by name or number.")
    @Nullable
    String timeColumn;

    @Option(names = "--flux-column", paramLabel = "NAME", description = "The column of brightness, by name or number.")
    @Nullable
    String fluxColumn;

    @Option(
            names = "--flux-unit",
            paramLabel = "UNIT",
            description = "flux, magnitude, millimagnitude, fraction, percent, ppt or ppm.")
    @Nullable
    FluxUnit fluxUnit;

    @Option(names = "--time-unit", paramLabel = "UNIT", description = "days, hours, minutes or seconds.")
    @Nullable
    TimeUnit timeUnit;

    @Option(
            names = "--time-offset",
            paramLabel = "DAYS",
            description = "What makes the times Julian dates, where a file does not say; 2457000 for TESS.")
    @Nullable
    Double timeOffsetDays;

    @Option(names = "--time-system", paramLabel = "NAME", description = "BJD_TDB, BJD_UTC, HJD_UTC or JD_UTC.")
    @Nullable
    String timeSystem;

    @Option(names = "--filter", paramLabel = "NAME", description = "Read only this passband of a file with several.")
    @Nullable
    String filter;

    @Option(
            names = "--target-flux-share",
            paramLabel = "SHARE",
            description = "The star's share of the light in the aperture, up to 1, to undo dilution.")
    @Nullable
    Double targetFluxShare;

    @Option(names = "--same-star", description = "Stitch the files even if they seem to be of different stars.")
    boolean sameStar;

    public ReadOptions toReadOptions() {
        return new ReadOptions(
                timeColumn,
                fluxColumn,
                fluxUnit,
                timeUnit,
                timeOffsetDays,
                timeSystem,
                filter,
                targetFluxShare,
                sameStar);
    }
}
