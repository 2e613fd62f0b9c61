package org.earthshade.lightcurve;

import java.util.List;
import java.util.Locale;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// What a user says about their files. Null, or a blank field of a form, means "work it out".
///
/// @param timeColumn a name, or a place counted from 1
/// @param fluxColumn a name, or a place counted from 1
/// @param timeOffsetDays what makes the times Julian dates, for the files that do not say
/// @param timeSystem one of [#TIME_SYSTEMS]
/// @param filter the one passband to keep, in files that hold several
/// @param targetFluxShare the star's share of the light in the aperture, to undo dilution by neighbours
/// @param sameStar stitch the files even though they seem to be of different stars
public record ReadOptions(
        @Nullable String timeColumn,
        @Nullable String fluxColumn,
        @Nullable FluxUnit fluxUnit,
        @Nullable TimeUnit timeUnit,
        @Nullable Double timeOffsetDays,
        @Nullable String timeSystem,
        @Nullable String filter,
        @Nullable Double targetFluxShare,
        boolean sameStar) {
    public static final List<String> TIME_SYSTEMS = List.of("BJD_TDB", "BJD_UTC", "HJD_UTC", "JD_UTC");
    public static final ReadOptions AUTO = new ReadOptions(null, null, null, null, null, null, null, null, false);

    private static final double GREATEST_OFFSET_DAYS = 3e6;

    public ReadOptions {
        timeColumn = given(timeColumn);
        fluxColumn = given(fluxColumn);
        filter = given(filter);
        timeSystem = timeSystem == null ? null : given(timeSystem.toUpperCase(Locale.ROOT));
        if (timeSystem != null && !TIME_SYSTEMS.contains(timeSystem)) {
            throw new InputException("The time system must be one of " + String.join(", ", TIME_SYSTEMS) + ".");
        }
        if (timeOffsetDays != null && !(Math.abs(timeOffsetDays) < GREATEST_OFFSET_DAYS)) {
            throw new InputException("The time offset must be a number of days, such as 2457000.");
        }
        if (targetFluxShare != null && !(targetFluxShare >= 0.001 && targetFluxShare <= 1)) {
            throw new InputException(
                    "The star's share of the flux must be between 0.001 and 1, but is " + targetFluxShare + ".");
        }
    }

    private static @Nullable String given(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}
