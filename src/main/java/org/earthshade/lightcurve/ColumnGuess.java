package org.earthshade.lightcurve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.table.Column;
import org.earthshade.table.NotATableException;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// Finds time and brightness by their values, where names do not help. It asks rather than choose between equals.
final class ColumnGuess {
    /// @param steadiness the share of steps that go the commoner way: near 1 for time, near 0.5 for noise
    /// @param evenlySpaced whether the values lie on a grid once sorted, as shuffled times do
    private record Profile(
            Column column, double median, double sigma, double steadiness, boolean whole, boolean evenlySpaced) {
        boolean isSteady() {
            return steadiness > 0.95;
        }

        boolean isJulianDate() {
            return Times.isJulianDate(median) && (isSteady() || evenlySpaced || sigma < 5000);
        }

        boolean isRelativeFlux() {
            return Math.abs(median - 1) < 0.03 && sigma < 0.05 && !isSteady();
        }
    }

    private final Table table;
    private final List<Profile> profiles = new ArrayList<>();

    ColumnGuess(Table table, @Nullable Column time, @Nullable Column flux) {
        this.table = table;
        for (Column column : table.columns()) {
            if (column.index() >= ColumnNames.MOST_GUESSED || column == time || column == flux) continue;
            if (ColumnNames.is(column, ColumnNames.NEITHER_TIME_NOR_FLUX)) continue;
            double[] values = Arrays.stream(Times.values(table, column))
                    .filter(Double::isFinite)
                    .toArray();
            if (values.length > 1 && 4L * values.length > table.rows()) add(column, values);
        }
        if (profiles.size() < (time == null ? 1 : 0) + (flux == null ? 1 : 0)) {
            throw new NotATableException(table.file() + " is not a light curve: that needs a column of times and one of"
                    + " fluxes or magnitudes, both with numbers that vary, and it has "
                    + ColumnChoice.list(table.columns()) + ".");
        }
    }

    private void add(Column column, double[] values) {
        double[] steps = Samples.steps(values);
        long up = Arrays.stream(steps).filter(step -> step > 0).count();
        long down = Arrays.stream(steps).filter(step -> step < 0).count();
        double[] few = Samples.few(values);
        Arrays.sort(values);
        if (values[0] == values[values.length - 1]) return;
        double[] gaps = Samples.steps(values);
        profiles.add(new Profile(
                column,
                Robust.median(few),
                Robust.sigma(few),
                4 * (up + down) < steps.length ? 0 : Math.max(up, down) / (double) (up + down),
                Arrays.stream(few).allMatch(value -> value == Math.rint(value)),
                Robust.median(gaps) > 0 && Robust.sigma(gaps) < 0.2 * Robust.median(gaps)));
    }

    /// Whole numbers come last: they are more often row or cadence numbers.
    Column time() {
        List<Predicate<Profile>> signs = List.of(
                profile -> profile.isJulianDate() && (profile.isSteady() || profile.evenlySpaced),
                profile -> profile.isSteady() && !profile.whole,
                profile -> profile.evenlySpaced && !profile.whole,
                Profile::isJulianDate,
                profile -> profile.isSteady() && (profiles.size() <= 2 || !table.named()));
        for (Predicate<Profile> sign : signs) {
            for (Profile profile : profiles) {
                if (sign.test(profile)) return profile.column;
            }
        }
        throw new AmbiguousFileException(
                table,
                "none of its columns (%s) looks like time, so it may not be a light curve."
                        .formatted(ColumnChoice.list(table.columns())),
                Question.TIME_COLUMN);
    }

    Column flux(Column time) {
        List<Profile> others =
                profiles.stream().filter(profile -> profile.column != time).toList();
        List<Profile> noisy =
                others.stream().filter(profile -> !profile.isSteady()).toList();
        List<Profile> after = noisy.stream()
                .filter(profile -> profile.column.index() > time.index())
                .toList();
        List<Profile> likely = noisy.isEmpty() ? others : after.isEmpty() ? noisy : after;
        if (table.format().equals("FITS") && likely.size() > 1) {
            throw new NotATableException(table.file() + " is not a known kind of light curve. If one of its columns ("
                    + ColumnChoice.list(table.columns()) + ") is the brightness, name it with --flux-column.");
        }
        if (likely.size() == 1 && (noisy.size() <= 1 || isPlain(likely.getFirst(), noisy))) {
            return likely.getFirst().column;
        }
        if (!noisy.isEmpty() && !table.named() && isPlain(likely.getFirst(), noisy)) return likely.getFirst().column;
        throw new AmbiguousFileException(
                table,
                "the brightness could be any of %s."
                        .formatted(ColumnChoice.list(
                                others.stream().map(Profile::column).toList())),
                Question.FLUX_COLUMN);
    }

    /// By custom the brightness follows the time and its error follows that. A neighbour that could be the brightness
    /// as well, or a first column that looks like an error, breaks the custom.
    private static boolean isPlain(Profile first, List<Profile> noisy) {
        int at = noisy.indexOf(first);
        boolean counts = first.whole && first.median < 100;
        if (counts || (at > 0 && !first.isRelativeFlux())) return false;
        if (at + 1 == noisy.size()) return true;
        Profile next = noisy.get(at + 1);
        boolean adjacent = next.column.index() == first.column.index() + 1;
        double size = Math.max(Math.abs(first.median), 10 * first.sigma);
        boolean nextIsError = next.median >= 0 && next.median < 0.3 * size;
        if (first.isRelativeFlux()) return !(adjacent && next.isRelativeFlux());
        return nextIsError || !adjacent;
    }
}
