package org.earthshade.lightcurve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.table.Column;
import org.earthshade.table.NotATableException;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// The columns of time and brightness: as the user says, else by their names, else by their values.
record ColumnChoice(Column time, Column flux) {
    private static final int MOST_LISTED = 12;

    static ColumnChoice of(Table table, ReadOptions options, Ledger ledger) {
        Column time = asked(table, options.timeColumn(), Question.TIME_COLUMN);
        Column flux = asked(table, options.fluxColumn(), Question.FLUX_COLUMN);
        if (time == null) time = namedTime(table, flux);
        if (flux == null) flux = namedFlux(table, time, ledger);
        if (flux == null) refuseImages(table);
        if (time == null && table.column("phase") != null) {
            throw new NotATableException(table.file()
                    + " is folded: it has phases but no times. Send the light curve from before the folding.");
        }
        if (time == null || flux == null) {
            ColumnGuess guess = new ColumnGuess(table, time, flux);
            if (time == null) time = guess.time();
            if (flux == null) flux = guess.flux(time);
            ledger.note("By their values, %s was taken as time and %s as brightness."
                    .formatted(time.label(), flux.label()));
        }
        if (time == flux) {
            throw new AmbiguousFileException(table, "time and brightness cannot be one column.", Question.FLUX_COLUMN);
        }
        return new ColumnChoice(time, flux);
    }

    private static @Nullable Column asked(Table table, @Nullable String name, Question question) {
        Column column = ColumnNames.chosen(table, name);
        if (name == null || column != null) return column;
        throw new AmbiguousFileException(
                table, "there is no column \"%s\"; it has %s.".formatted(name, list(table.columns())), question);
    }

    private static @Nullable Column namedTime(Table table, @Nullable Column flux) {
        Column unreadable = null;
        Column best = null;
        for (Pattern name : ColumnNames.TIME) {
            for (Column column : ColumnNames.all(table, name)) {
                if (column == flux) continue;
                if (!Times.holdsTimes(column, table.rows())) {
                    if (unreadable == null && example(table, column) >= 0) unreadable = column;
                } else if (best == null || (column != best && filled(table, column) > 1.2 * filled(table, best))) {
                    // AAVSO's downloads have an HJD for only some rows, and a JD for all.
                    best = column;
                }
            }
        }
        if (best != null) return best;
        if (unreadable == null || ColumnNames.first(table, ColumnNames.FLUX) == null) return null;
        int row = example(table, unreadable);
        throw new InputException(("%s, line %d: \"%.40s\" in %s is not a time that can be read without guessing. Write"
                        + " Julian dates, or ISO dates such as 2024-01-31T22:05:30.")
                .formatted(table.file(), table.line(row), unreadable.text(row), unreadable.label()));
    }

    private static @Nullable Column namedFlux(Table table, @Nullable Column time, Ledger ledger) {
        List<Column> passedOver = new ArrayList<>();
        for (Pattern name : ColumnNames.FLUX) {
            List<Column> usable = new ArrayList<>();
            for (Column column : ColumnNames.all(table, name)) {
                if (column != time) (isUsable(table, column) ? usable : passedOver).add(column);
            }
            if (usable.isEmpty()) continue;
            Column best = oneOf(table, usable);
            if (!passedOver.isEmpty()) {
                ledger.warn("%s holds no usable values, so %s was read instead."
                        .formatted(passedOver.getFirst().label(), best.label()));
            }
            return best;
        }
        return passedOver.isEmpty() ? null : passedOver.getFirst();
    }

    /// The pipeline's crowding correction can push a faint star's flux below zero, where it has no relative depth.
    private static boolean isUsable(Table table, Column column) {
        if (IntStream.range(0, table.rows()).noneMatch(row -> Double.isFinite(column.number(row)))) return false;
        return !column.key().equals("pdcsapflux")
                || table.column("sap_flux") == null
                || Brightness.hasPositiveLevel(Samples.few(column.numbers()));
    }

    private static long filled(Table table, Column column) {
        return IntStream.range(0, table.rows())
                .filter(row -> Double.isFinite(column.number(row)) || !column.isMissing(row))
                .count();
    }

    private static Column oneOf(Table table, List<Column> equals) {
        if (equals.size() == 1) return equals.getFirst();
        if (ColumnNames.is(equals.getFirst(), ColumnNames.APERTURES)) {
            return equals.stream()
                    .min(Comparator.comparingDouble(column -> Samples.scatter(column.numbers())))
                    .orElseThrow();
        }
        throw new AmbiguousFileException(
                table, "the brightness could be any of " + list(equals) + ".", Question.FLUX_COLUMN);
    }

    private static void refuseImages(Table table) {
        Column flux = table.column("flux");
        if (flux == null || !flux.isArray()) return;
        throw new NotATableException(table.file()
                + " is a target pixel file: it holds an image for each moment, not a light curve. Download the star's"
                + " light curve instead (its name ends in lc.fits), or make one with lightkurve's to_lightcurve().");
    }

    /// The first row that holds anything, or -1.
    private static int example(Table table, Column column) {
        return IntStream.range(0, table.rows())
                .filter(row -> !column.isMissing(row))
                .findFirst()
                .orElse(-1);
    }

    static String list(List<Column> columns) {
        String listed = columns.stream()
                .limit(MOST_LISTED)
                .map(column -> "%.40s".formatted(column.label()))
                .collect(Collectors.joining(", "));
        return columns.size() > MOST_LISTED ? listed + " and more" : listed;
    }
}
