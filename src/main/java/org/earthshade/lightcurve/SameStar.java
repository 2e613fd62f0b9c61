package org.earthshade.lightcurve;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.earthshade.astro.Sky;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.lightcurve.Observation.Target;
import org.earthshade.table.Column;
import org.jspecify.annotations.Nullable;

/// Notices files of different stars: by position, by name, or because they differ at the very same moments.
final class SameStar {
    /// Less than a Kepler pixel: one star under two names.
    private static final double SAME_PLACE_ARCSEC = 2;

    /// More than the fastest stars move between the catalogues' epochs, but for a handful.
    private static final double OTHER_PLACE_ARCSEC = 120;

    private static final int FEWEST_SHARED = 300;
    private static final int MOST_COMPARED = 5000;

    private SameStar() {}

    /// @param files in order of time
    static void require(List<FileCurve> files) {
        Map<Target, FileCurve> latestOfEach = new LinkedHashMap<>();
        for (FileCurve file : files) {
            for (FileCurve earlier : latestOfEach.values()) {
                String evidence = evidence(earlier, file);
                if (evidence == null) continue;
                throw new AmbiguousFileException(
                        "%s and %s seem to be of different stars: %s. Search each star by itself."
                                .formatted(earlier.file(), file.file(), evidence),
                        Question.SAME_STAR,
                        file.preview());
            }
            latestOfEach.put(file.target(), file);
        }
    }

    private static @Nullable String evidence(FileCurve one, FileCurve other) {
        double apart = arcsecondsApart(one.target(), other.target());
        String name = one.target().id();
        String otherName = other.target().id();
        if (apart < SAME_PLACE_ARCSEC) return null;
        if (name != null && otherName != null) {
            if (Column.keyOf(name).equals(Column.keyOf(otherName))) return null;
            // One star has a number in every catalogue, so only names of the same kind can disagree.
            if (catalog(name).equals(catalog(otherName)) && !isSameHost(name, otherName)) {
                return name + " and " + otherName;
            }
        }
        if (apart > OTHER_PLACE_ARCSEC) return String.format(Locale.ROOT, "they lie %.3g degrees apart", apart / 3600);
        boolean unrelated = Double.isNaN(apart)
                && one.pieces().stream()
                        .anyMatch(piece -> other.pieces().stream().anyMatch(second -> unrelated(piece, second)));
        return unrelated ? "they cover the same moments, but their fluxes have nothing in common" : null;
    }

    private static String catalog(String name) {
        return name.matches("(TIC|KIC|EPIC) \\d+") ? name.substring(0, 3) : "";
    }

    /// "WASP-12" and "WASP-12 b".
    private static boolean isSameHost(String name, String otherName) {
        String planetLetter = "(?<=\\d)[a-h]$";
        return Column.keyOf(name)
                .replaceFirst(planetLetter, "")
                .equals(Column.keyOf(otherName).replaceFirst(planetLetter, ""));
    }

    /// NaN unless both positions are known.
    private static double arcsecondsApart(Target one, Target other) {
        if (one.raDegrees() == null || one.decDegrees() == null) return Double.NaN;
        if (other.raDegrees() == null || other.decDegrees() == null) return Double.NaN;
        return Sky.arcsecondsApart(one.raDegrees(), one.decDegrees(), other.raDegrees(), other.decDegrees());
    }

    /// Two reductions of the same exposures share their photon noise, so they rise and fall together from one sample to
    /// the next. Two stars agree half of the time. Single nights are exempt: two telescopes may watch one transit.
    private static boolean unrelated(Samples one, Samples other) {
        double[] time = one.timeDays();
        double[] otherTime = other.timeDays();
        double start = Math.max(time[0], otherTime[0]);
        if (Math.min(time[time.length - 1], otherTime[otherTime.length - 1]) - start < 1) return false;
        double cadence = one.cadenceDays();
        if (Math.abs(other.cadenceDays() / cadence - 1) > 0.001) return false;
        int shared = 0;
        int agreeing = 0;
        int first = Math.abs(Arrays.binarySearch(time, start));
        for (int i = Math.max(1, first); i < time.length && shared < MOST_COMPARED; i++) {
            int at = Math.abs(Arrays.binarySearch(otherTime, time[i] - cadence / 2) + 1);
            if (at == 0 || at >= otherTime.length || Math.abs(otherTime[at] - time[i]) > cadence / 2) continue;
            double product = (one.flux()[i] - one.flux()[i - 1]) * (other.flux()[at] - other.flux()[at - 1]);
            if (product != 0) shared++;
            if (product > 0) agreeing++;
        }
        return shared >= FEWEST_SHARED && agreeing < 0.58 * shared;
    }
}
