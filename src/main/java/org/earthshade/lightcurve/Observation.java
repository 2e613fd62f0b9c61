package org.earthshade.lightcurve;

import java.util.List;
import org.earthshade.astro.Star;
import org.jspecify.annotations.Nullable;

/// Everything that one star's files hold.
///
/// @param timeSystem such as BJD_TDB or HJD_UTC, or FILE_TIME where the offset is unknown
/// @param files what was read from each file
/// @param warnings sentences for the user, such as that the aperture is crowded
public record Observation(
        LightCurve curve,
        String timeSystem,
        Star star,
        Target target,
        @Nullable Centroids centroids,
        List<FileReading> files,
        List<String> warnings) {

    /// @param id such as "TIC 261136679", "KIC 10593626" or "EPIC 201367065"
    public record Target(
            @Nullable String id,
            @Nullable Mission mission,
            @Nullable Double raDegrees,
            @Nullable Double decDegrees) {
        public static final Target UNKNOWN = new Target(null, null, null, null);
    }

    public enum Mission {
        KEPLER,
        K2,
        TESS
    }

    /// The light's centre on the detector, for each sample of the curve; NaN where a file has none.
    public record Centroids(float[] columnPixels, float[] rowPixels) {}

    /// A curve that came from no file, such as a simulated one.
    public static Observation of(LightCurve curve, Star star) {
        return new Observation(curve, "FILE_TIME", star, Target.UNKNOWN, null, List.of(), List.of());
    }
}
