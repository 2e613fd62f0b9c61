package org.earthshade.lightcurve;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.earthshade.table.Column;
import org.earthshade.table.Table;

/// The values of a column of times, whether numbers or calendar dates.
final class Times {
    static final double UNIX_EPOCH_JD = 2_440_587.5;

    private static final int ROWS_TRIED = 50;
    private static final Pattern ISO = Pattern.compile(
            "(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)"
                    + "(?:([.,]\\d+)|[Tt ]+(\\d\\d?):(\\d\\d)(?::(\\d\\d(?:[.,]\\d+)?))? ?(?:[Zz]|UTC?|([-+]\\d\\d(?::?\\d\\d)?))?)?");

    private Times() {}

    /// From 1858 to 2132.
    static boolean isJulianDate(double days) {
        return days > 2_400_000 && days < 2_500_000;
    }

    static boolean holdsTimes(Column column, int rows) {
        return filledRows(column, rows).anyMatch(row -> Double.isFinite(column.number(row)))
                || holdsDates(column, rows);
    }

    static boolean holdsDates(Column column, int rows) {
        return filledRows(column, rows)
                .anyMatch(row -> ISO.matcher(column.text(row)).matches());
    }

    private static IntStream filledRows(Column column, int rows) {
        return IntStream.range(0, rows).filter(row -> !column.isMissing(row)).limit(ROWS_TRIED);
    }

    /// Numbers as they stand, and dates as Julian dates. A time of day in a column of its own is added to its date.
    static double[] values(Table table, Column column) {
        if (!holdsDates(column, table.rows())) return column.numbers();
        Column clock = table.columns().stream()
                .filter(other -> ColumnNames.is(other, ColumnNames.CLOCK) || other.index() == column.index() + 1)
                .filter(other -> filledRows(other, table.rows())
                        .anyMatch(row -> other.text(row).matches("\\d\\d?:\\d\\d.*")))
                .findFirst()
                .orElse(null);
        double[] days = new double[table.rows()];
        for (int row = 0; row < days.length; row++) {
            days[row] = julianDate(clock == null ? column.text(row) : column.text(row) + " " + clock.text(row));
        }
        return days;
    }

    /// NaN for anything but a date with its year first; day-first and month-first dates cannot be told apart.
    private static double julianDate(String text) {
        Matcher date = ISO.matcher(text);
        if (!date.matches()) return Double.NaN;
        try {
            long day = LocalDate.of((int) part(date, 1), (int) part(date, 2), (int) part(date, 3))
                    .toEpochDay();
            int zone = date.group(8) == null ? 0 : ZoneOffset.of(date.group(8)).getTotalSeconds();
            double seconds = 3600 * part(date, 5) + 60 * part(date, 6) + part(date, 7) - zone;
            return UNIX_EPOCH_JD + day + (part(date, 4) + seconds / TimeUnit.SECONDS.perDay());
        } catch (DateTimeException noSuchDay) {
            return Double.NaN;
        }
    }

    private static double part(Matcher date, int group) {
        return date.group(group) == null
                ? 0
                : Double.parseDouble(date.group(group).replace(',', '.'));
    }
}
