package org.earthshade.lightcurve;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// What a column of brightness measures, and which of its values are no measurements at all.
final class Brightness {
    private static final Set<Double> PLACEHOLDERS = Set.of(-99.0, -99.9, -99.99, -999.0, -9999.0, -99999.0);
    private static final double IMPOSSIBLE_MAGNITUDE = 50;
    private static final double IMPOSSIBLE_FLUX = 1e29;
    private static final double BRIGHTEST_LIKELY_MAGNITUDE = 3;
    private static final double FAINTEST_LIKELY_MAGNITUDE = 23;

    /// Real stars scatter by 20 ppm to 2%. So a scatter under 0.02 is a fraction and one over 20 is in ppm, while one
    /// in between could be percent or parts per thousand.
    private static final double GREATEST_FRACTION = 0.02;

    private static final double LEAST_PPM = 20;

    private Brightness() {}

    /// The column's values, with K2SC's model of the pointing jitter taken out (Aigrain et al. 2016, MNRAS 459, 2408).
    static double[] values(Table table, Column column, Ledger ledger) {
        double[] values = column.numbers();
        Column jitter = ColumnNames.first(table, ColumnNames.POSITION_TREND);
        if (jitter != null && column.key().equals("flux")) {
            double[] trend = jitter.numbers();
            double level = Robust.median(Samples.few(trend));
            for (int i = 0; i < values.length; i++) values[i] += level - trend[i];
            ledger.note("K2SC's position trend, trposi, was taken out of the flux.");
        }
        return values;
    }

    /// Drops the values that programs write in place of a missing one.
    static void dropPlaceholders(Table table, double[] values, FluxUnit unit, Ledger ledger) {
        double[] few = Samples.few(values);
        double median = Robust.median(few);
        double far = 10 * Robust.sigma(few);
        boolean zeroIsFar = Math.abs(median) > far && (unit == FluxUnit.FLUX || Math.abs(median) > 2);
        double greatest = unit == FluxUnit.MAGNITUDE ? IMPOSSIBLE_MAGNITUDE : IMPOSSIBLE_FLUX;
        ledger.drop("placeholder for a missing flux", row -> {
            double value = values[row];
            if (value == 0) return zeroIsFar && far > 0;
            return Math.abs(value) > greatest || (value <= -99 && median - value > far && PLACEHOLDERS.contains(value));
        });
        Column error = ColumnNames.first(table, ColumnNames.MAGNITUDE_ERROR);
        if (error != null && Robust.median(Samples.few(error.numbers())) < 1) {
            ledger.drop("upper limit, not a detection", row -> error.number(row) >= 99);
        }
    }

    /// @param values finite, in the file's order
    static FluxUnit unit(Table table, Column column, double[] values, Ledger ledger) {
        FluxUnit stated = stated(table, column);
        if (stated != null && stated != FluxUnit.FLUX) return stated;
        double[] few = Samples.few(values);
        double median = Robust.median(few);
        double sigma = Robust.sigma(few);
        String described = String.format(
                Locale.ROOT, "%s has a median of %.4g and a scatter of %.3g", column.label(), median, sigma);
        boolean physical = table.column("pdcsap_flux") != null
                || column.unit().matches("(?i)(e\\b|electron|count|ct|adu|[mun]?jy).*");
        // A faint star's electrons may scatter below zero; in a column of unknown unit that means a shifted scale.
        if (physical ? hasPositiveLevel(few) : Robust.quantile(few, 0.02) > 0) {
            boolean likeMagnitudes = median > BRIGHTEST_LIKELY_MAGNITUDE && median < FAINTEST_LIKELY_MAGNITUDE;
            if (stated != null || !likeMagnitudes) return FluxUnit.FLUX;
            if (dips(values, median, sigma)) throw ask(table, described + ", like magnitudes, but dips like flux.");
            ledger.warn(described + " and no unit, so it was read as magnitudes. If it is flux, set the flux unit.");
            return FluxUnit.MAGNITUDE;
        }
        if (physical || !isCentredOnZero(few)) {
            throw ask(table, described + ": with no clearly positive level, the size of a dip is unknown.");
        }
        if (stated == null) {
            throw ask(table, described + " and no unit, so it could be a change in flux or in magnitude.");
        }
        double scatter = Samples.scatter(values);
        if (scatter >= GREATEST_FRACTION && scatter <= LEAST_PPM) {
            throw ask(table, described + ", which could be in percent, parts per thousand or ppm.");
        }
        FluxUnit unit = scatter > LEAST_PPM ? FluxUnit.PPM : FluxUnit.FRACTION;
        ledger.warn(
                "%s, so it was read as %s around the normal level. If that is wrong, so are the depths: set the flux unit."
                        .formatted(described, unit.label()));
        return unit;
    }

    static boolean hasPositiveLevel(double[] values) {
        return Robust.median(values) > 0 && !isCentredOnZero(values);
    }

    /// A third or more of the values lie on each side of zero, or a tenth if all are small.
    private static boolean isCentredOnZero(double[] values) {
        double share = Math.abs(Robust.median(values)) < 0.05 ? 0.1 : 1 / 3.0;
        return Robust.quantile(values, share) <= 0 && Robust.quantile(values, 1 - share) >= 0;
    }

    private static @Nullable FluxUnit stated(Table table, Column column) {
        // AAVSO's exoplanet report: Rflux, Rnflux or Dmag.
        String measurement = column.key().equals("diff") ? table.keyword("MEASUREMENT_TYPE") : null;
        String unit = column.unit().toLowerCase(Locale.ROOT);
        String said = (Objects.requireNonNullElse(measurement, column.key()) + " " + unit).toLowerCase(Locale.ROOT);
        if (said.contains("ppm") || said.contains("per million")) return FluxUnit.PPM;
        if (said.contains("ppt") || said.contains("per thousand")) return FluxUnit.PPT;
        if (said.contains("%") || said.contains("percent")) return FluxUnit.PERCENT;
        if (unit.contains("mmag") || said.startsWith("mmag") || column.label().matches("(?i).*[_ ]mmag")) {
            return FluxUnit.MILLIMAGNITUDE;
        }
        if (said.matches(".*mag(?!gie).*") || ColumnNames.is(column, ColumnNames.APERTURES)) return FluxUnit.MAGNITUDE;
        return said.matches(".*(flux|fcor|count|intensity|rate|electron|e-?/s|adu|jy).*") ? FluxUnit.FLUX : null;
    }

    /// Whether lasting excursions go almost only downward.
    private static boolean dips(double[] values, double median, double sigma) {
        int down = lasting(values, median, -sigma);
        return down >= 3 && down > 5 * lasting(values, median, sigma);
    }

    private static int lasting(double[] values, double median, double sigma) {
        int count = 0;
        int run = 0;
        for (double value : values) {
            run = (value - median) / sigma > 3 ? run + 1 : 0;
            if (run >= 3) count++;
        }
        return count;
    }

    private static AmbiguousFileException ask(Table table, String problem) {
        return new AmbiguousFileException(table, problem, Question.FLUX_UNIT);
    }
}
