package org.earthshade.lightcurve;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.lightcurve.Observation.Mission;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// A file's times in days, as Julian dates where the file gives away its offset. They are labelled, never corrected:
/// a time is called barycentric only where the file or its mission says so.
///
/// @param system such as BJD_TDB; HJD or JD where less is known; [#FILE_TIME] where the offset is unknown
/// @param mission from the header, or else from the cadence
record TimeAxis(double[] days, String system, @Nullable Mission mission) {
    static final String FILE_TIME = "FILE_TIME";

    private static final double BKJD = 2_454_833;
    private static final double BTJD = 2_457_000;
    private static final double MJD = 2_400_000.5;
    private static final double RJD = 2_400_000;
    private static final double[] KEPLER_CADENCES_SECONDS = {58.849, 1765.46};
    private static final double[] TESS_CADENCES_SECONDS = {20, 120, 200, 600, 1800};
    private static final Pattern OFFSET =
            Pattern.compile("(?<![\\d.])(2[, ]?4\\d\\d[, ]?\\d{3}(\\.\\d+)?|2\\.4\\d*E\\+?0?6)");

    static TimeAxis of(Table table, Column column, @Nullable Mission stated, ReadOptions options, Ledger ledger) {
        double[] days = Times.values(table, column);
        String label =
                (column.label() + " " + column.unit()).toUpperCase(Locale.ROOT).replace("J.D.", "JD");
        boolean calendar = Times.holdsDates(column, table.rows());
        double middle = Robust.median(Samples.few(days));
        boolean unix = middle > 6e8 && middle < 4e9 && options.timeUnit() != TimeUnit.DAYS && !label.contains("JD");
        TimeUnit unit =
                calendar ? TimeUnit.DAYS : options.timeUnit() != null ? options.timeUnit() : unitOf(table, column);
        if (unit == null && unix) unit = TimeUnit.SECONDS;
        double perDay = unit == null ? 1 : unit.perDay();
        for (int i = 0; i < days.length; i++) days[i] /= perDay;
        double step = Math.abs(Robust.median(Samples.few(Samples.steps(inOrder(days)))));
        Mission mission = stated != null ? stated : missionOf(step);
        boolean pipeline = stated != null || table.column("pdcsap_flux") != null || table.column("cadenceno") != null;

        Double offset = Times.isJulianDate(middle / perDay) ? Double.valueOf(0) : statedOffset(table, label);
        if (offset == null) offset = options.timeOffsetDays();
        if (offset == null && unix && (label.contains("UNIX") || label.contains("STAMP"))) offset = Times.UNIX_EPOCH_JD;
        if (offset == null && pipeline && mission != null && perDay == 1) offset = missionOffset(mission, middle);
        if (offset != null && !Times.isJulianDate(middle / perDay + offset)) offset = options.timeOffsetDays();
        if (offset == null) {
            if (unit == null) requireDays(table, column, days, step);
            ledger.note("The file does not say what its times count from, so epochs are in its own time.");
            return new TimeAxis(days, FILE_TIME, mission);
        }
        for (int i = 0; i < days.length; i++) {
            // Pipelines write 0 where they have no time.
            days[i] = days[i] == 0 && pipeline ? Double.NaN : days[i] + offset;
        }
        if (Times.isJulianDate(middle / perDay + offset)) {
            ledger.drop("impossible time", row -> Double.isFinite(days[row]) && !Times.isJulianDate(days[row]));
        }
        if (offset != 0) {
            ledger.note(String.format(Locale.ROOT, "%.1f was added to make the times Julian dates.", offset));
        }
        boolean missionTime = pipeline && mission != null && (offset == BKJD || offset == BTJD);
        String system = options.timeSystem() != null
                ? options.timeSystem()
                : calendar || unix ? "JD_UTC" : systemOf(table, label, missionTime);
        if (system.startsWith("JD")) {
            ledger.note("The times are not known to be barycentric, so epochs may be up to 8 minutes from BJD.");
        }
        return new TimeAxis(days, system, mission);
    }

    private static double[] inOrder(double[] days) {
        for (int i = 1; i < days.length; i++) {
            if (days[i] < days[i - 1]) {
                double[] sorted = days.clone();
                Arrays.sort(sorted);
                return sorted;
            }
        }
        return days;
    }

    private static @Nullable TimeUnit unitOf(Table table, Column column) {
        String said = column.unit().isEmpty()
                ? Objects.requireNonNullElse(
                        table.keyword("TIMEUNIT"), column.key().replaceFirst("^time(in)?", ""))
                : column.unit();
        return switch (said.toLowerCase(Locale.ROOT).replaceFirst("\\W.*", "")) {
            case "d", "day", "days" -> TimeUnit.DAYS;
            case "h", "hr", "hrs", "hour", "hours" -> TimeUnit.HOURS;
            case "min", "mins", "minute", "minutes" -> TimeUnit.MINUTES;
            // "times" is a plural, not a unit.
            case "s", "sec", "secs", "second", "seconds" ->
                column.name().equalsIgnoreCase("times") && column.unit().isEmpty() ? null : TimeUnit.SECONDS;
            default -> null;
        };
    }

    private static @Nullable Double statedOffset(Table table, String label) {
        Matcher written = OFFSET.matcher(label);
        if (written.find()) return Double.valueOf(written.group(1).replaceAll("[, ]", ""));
        if (label.contains("BKJD")) return BKJD;
        if (label.contains("BTJD") || label.contains("TBJD")) return BTJD;
        // "MJD - 55000" and the like are offsets of their own.
        if (label.matches(".*JD\\D{0,6}\\d{4}.*")) return null;
        if (label.contains("MJD")) return MJD;
        if (label.contains("RJD")) return RJD;
        for (String reference : new String[] {"BJDREF", "JDREF", "JD_REF", "MJDREF"}) {
            Double whole = table.number(reference + "I", reference);
            if (whole == null || whole == 0) continue;
            double fraction = Objects.requireNonNullElse(table.number(reference + "F"), 0.0);
            return whole + fraction + (reference.startsWith("M") ? MJD : 0);
        }
        String origin = Objects.requireNonNullElse(table.keyword("TimesysTimeorigin"), "");
        return origin.equals("MJD-origin") ? Double.valueOf(MJD) : table.number("TimesysTimeorigin");
    }

    /// The mission's own offset, if the times fall where the mission's do.
    private static @Nullable Double missionOffset(Mission mission, double middle) {
        if (mission == Mission.TESS) return middle > 1320 && middle < 10_000 ? Double.valueOf(BTJD) : null;
        return middle > 120 && middle < 3600 ? Double.valueOf(BKJD) : null;
    }

    private static @Nullable Mission missionOf(double stepDays) {
        double seconds = stepDays * TimeUnit.SECONDS.perDay();
        if (Arrays.stream(KEPLER_CADENCES_SECONDS).anyMatch(usual -> Math.abs(seconds / usual - 1) < 0.004)) {
            return Mission.KEPLER;
        }
        return Arrays.stream(TESS_CADENCES_SECONDS).anyMatch(usual -> Math.abs(seconds / usual - 1) < 0.004)
                ? Mission.TESS
                : null;
    }

    /// Steps of several days, or whole steps over years, are more likely minutes, seconds or row numbers.
    private static void requireDays(Table table, Column column, double[] days, double step) {
        double[] few = Samples.few(days);
        double span = Robust.quantile(few, 0.99) - Robust.quantile(few, 0.01);
        boolean counted =
                step >= 1 && Arrays.stream(few).allMatch(time -> time == Math.rint(time)) && (step > 1 || span > 2000);
        if (!counted && !(span > Observations.LONGEST_SPAN_DAYS)) return;
        throw new AmbiguousFileException(
                table,
                String.format(
                        Locale.ROOT,
                        "%s goes in steps of %.4g over a span of %.0f, so it may not be in days.",
                        column.label(),
                        step,
                        span),
                Question.TIME_UNIT);
    }

    private static String systemOf(Table table, String label, boolean missionTime) {
        if (label.matches(".*(B[KT]JD|TBJD).*")) return "BJD_TDB";
        String declared = table.keyword("DATE_TYPE", "DATE", "TITLEX");
        boolean named = label.contains("JD") || label.contains("UTC");
        String said = named || declared == null ? label : label + " " + declared.toUpperCase(Locale.ROOT);
        String place = Objects.requireNonNullElse(table.keyword("TIMEREF", "TREFPOS", "TimesysRefposition"), "")
                .toUpperCase(Locale.ROOT);
        boolean barycentricByCustom = missionTime || (!named && table.keyword("BJDREFI") != null);
        String frame = frameOf(said, place, barycentricByCustom);
        String scale = said.contains("TDB") ? "TDB" : said.contains("UTC") ? "UTC" : null;
        if (scale == null) scale = table.keyword("TIMESYS", "TimesysTimescale");
        if (scale == null && frame.equals("BJD") && (missionTime || said.matches(".*24(54833|57000).*"))) scale = "TDB";
        return scale != null && scale.matches("TDB|UTC|TT|TCB") ? frame + "_" + scale : frame;
    }

    private static String frameOf(String said, String place, boolean barycentricByCustom) {
        if (said.matches(".*(BM?JD|BARY).*")) return "BJD";
        if (said.matches(".*(HM?JD|HELIO).*") || place.startsWith("HELIO")) return "HJD";
        if (said.contains("UTC")) return "JD";
        return place.matches("SOLARSYSTEM|BARY.*") || (place.isEmpty() && barycentricByCustom) ? "BJD" : "JD";
    }
}
