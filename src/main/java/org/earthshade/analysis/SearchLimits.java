package org.earthshade.analysis;

import java.util.Locale;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.search.PeriodRange;

/// The periods that a curve can show, within those asked for.
final class SearchLimits {
    private static final double DEFAULT_MIN_PERIOD_DAYS = 0.2;

    /// Two events this much less than the span apart can both lie on data.
    private static final double EDGE_DAYS = 0.05;

    private SearchLimits() {}

    static PeriodRange range(LightCurve curve, AnalysisOptions options) {
        double longest = curve.spanDays() - EDGE_DAYS;
        double max = options.maxPeriodDays() instanceof Double asked ? Math.min(asked, longest) : longest;
        if (!(options.minPeriodDays() instanceof Double min)) {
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
}
