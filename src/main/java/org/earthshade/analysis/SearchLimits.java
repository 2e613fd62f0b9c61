package org.earthshade.analysis;

import java.util.Locale;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.search.PeriodRange;
import org.earthshade.search.PeriodicSearch;

/// The periods that a curve can show, within those asked for.
final class SearchLimits {
    private static final double DEFAULT_MIN_PERIOD_DAYS = 0.2;

    /// Two events this much less than the span apart can both lie on data.
    private static final double EDGE_DAYS = 0.05;

    /// A Sun-like star's four Kepler years take 2e8, and an M dwarf's ten years of TESS 1e10.
    private static final double MOST_CELLS = 4e10;

    private static final double FINEST_CELL_DAYS = 0.004;
    private static final double SCATTERED_SPAN_DAYS = 10;
    private static final double SCATTERED_COVER_DAYS = 1.5;

    private SearchLimits() {}

    /// Refuses, before any work is done, a search that would take minutes.
    static void requireFeasible(LightCurve curve, PeriodRange range, Star star) {
        double cadence = curve.segments().stream()
                .mapToDouble(LightCurve.Segment::cadenceDays)
                .min()
                .orElseThrow();
        double cells =
                PeriodicSearch.cells(range, star.densitySuns(), curve.spanDays(), Math.max(cadence, FINEST_CELL_DAYS));
        if (cells > MOST_CELLS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "Searching %.0f days of data for periods up to %.0f days means %.1e trials, past the limit of %.0e."
                            + " Lower the longest period, or search fewer years at a time.",
                    curve.spanDays(),
                    range.maxDays(),
                    cells,
                    MOST_CELLS));
        }
    }

    static PeriodRange range(LightCurve curve, AnalysisOptions options) {
        double longest = curve.spanDays() - EDGE_DAYS;
        double max = options.maxPeriodDays() instanceof Double asked ? Math.min(asked, longest) : longest;
        if (!(options.minPeriodDays() instanceof Double min)) {
            if (options.maxPeriodDays() == null && isScatteredNights(curve)) return new PeriodRange(max, max);
            boolean askedShorter = options.maxPeriodDays() instanceof Double asked && asked <= DEFAULT_MIN_PERIOD_DAYS;
            return new PeriodRange(askedShorter ? AnalysisOptions.SHORTEST_PERIOD_DAYS : DEFAULT_MIN_PERIOD_DAYS, max);
        }
        if (min >= longest) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "The data span %.1f days, too few to show two transits %s days apart. Lower the shortest period;"
                            + " single transits are searched for in any case.",
                    curve.spanDays(),
                    min));
        }
        return new PeriodRange(min, max);
    }

    /// Hundreds of periods would fit a few nights that lie weeks apart, and naming one would mislead.
    private static boolean isScatteredNights(LightCurve curve) {
        return curve.segments().size() > 1
                && curve.spanDays() > SCATTERED_SPAN_DAYS
                && curve.segments().stream()
                                .mapToDouble(s -> curve.timeDays()[s.to() - 1] - curve.timeDays()[s.from()])
                                .sum()
                        < SCATTERED_COVER_DAYS;
    }
}
