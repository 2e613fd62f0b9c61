package org.earthshade.habitability.reading;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.earthshade.habitability.Listing;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// Reads a row's name, place and standing. None of it changes a score, so a cell that makes no sense is left unknown.
final class ListingColumns {
    private static final int LONGEST_TEXT = 120;
    private static final double LIGHT_YEARS_PER_PARSEC = 3.26156;
    private static final Set<String> REFUTED = Set.of("fp", "fa", "false positive", "retracted");
    private static final Set<String> CONFIRMED = Set.of("cp", "kp", "confirmed");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u00A0\\u202F]+");
    private static final Pattern SUMMARY = Pattern.compile("(?i)((grand |sub)?totals?|sum|average|mean|median):?");
    private static final Pattern TRANSIT = Pattern.compile("transit(?! timing)");

    private final Table table;
    private final CatalogLayout layout;
    private final @Nullable Column name;
    private final @Nullable Column otherName;
    private final @Nullable Column starName;
    private final @Nullable Column starId;
    private final @Nullable Column ra;
    private final @Nullable Column dec;
    private final @Nullable Column distance;
    private final @Nullable Column method;
    private final @Nullable Column year;
    private final @Nullable Column transitFlag;
    private final @Nullable Column disposition;
    private final @Nullable Column disputed;

    ListingColumns(Table table, CatalogLayout layout) {
        this.table = table;
        this.layout = layout;
        name = nameColumn();
        otherName = find("kepler_name", "P. Name Kepler", "otherName");
        starName = find("hostname", "S_NAME", "star_name", "host", "star");
        starId = find("tic_id", "tid", "kepid", "starId");
        ra = find("ra", "S_RA", "raDegrees");
        dec = find("dec", "S_DEC", "decDegrees");
        Column plain = find("distance");
        distance = plain != null && plain.unit().matches("(?i)pc|ly")
                ? plain
                : find("sy_dist", "st_dist", "S_DISTANCE", "star_distance", "distanceParsecs");
        method = find(
                "discoverymethod", "P_DETECTION", "P. Disc. Method", "detection_type", "detection method", "method");
        year = find("disc_year", "P_YEAR", "P. Disc. Year", "discovered", "year");
        transitFlag = find("tran_flag");
        disposition = find("tfopwg_disp", "koi_disposition", "planet_status", "disposition");
        disputed = find("pl_controv_flag");
    }

    boolean hasNames() {
        return name != null;
    }

    /// Whether this column was understood as something other than a quantity.
    boolean uses(Column column) {
        Column[] used = {name, otherName, starName, starId, ra, dec, distance, method, year, disposition};
        return Arrays.asList(used).contains(column);
    }

    String name(int row) {
        // A spreadsheet turns the id 100.10 into 100.1 or 100,1.
        if (layout == CatalogLayout.TOI && number(name, row) instanceof Double id) {
            long hundredths = Math.round(100 * id);
            return "TOI-" + hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10;
        }
        return text(name, row) instanceof String written ? written : "planet " + (row + 1);
    }

    /// Whether it is a spreadsheet's row of totals.
    boolean isSummary(int row) {
        return name != null && SUMMARY.matcher(name.text(row)).matches();
    }

    boolean isRefuted(int row) {
        return REFUTED.contains(lowerCase(disposition, row));
    }

    Listing listing(int row) {
        boolean survey = layout.listsCandidates();
        String standing = lowerCase(disposition, row);
        Double discovered = number(year, row);
        return new Listing(
                text(otherName, row),
                survey ? name(row).replaceFirst("\\.\\d+$", "") : text(starName, row),
                starId(row),
                scaled(ra, row, layout == CatalogLayout.PHL_EC ? 15 : 1),
                number(dec, row),
                scaled(distance, row, isInLightYears() ? 1 / LIGHT_YEARS_PER_PARSEC : 1),
                survey ? "Transit" : text(method, row),
                discovered == null ? null : discovered.intValue(),
                survey ? Boolean.TRUE : transits(row),
                !CONFIRMED.contains(standing) && (survey || !standing.isEmpty()),
                number(disputed, row) instanceof Double flag && flag > 0);
    }

    private @Nullable Column nameColumn() {
        if (layout == CatalogLayout.TOI) return find("toi");
        Column named =
                find("pl_name", "kepoi_name", "P_NAME", "name", "planet", "planet_name", "exoplanet", "object", "id");
        if (named != null || table.rows() == 0) return named;
        Column leftmost = table.columns().getFirst();
        boolean words = Double.isNaN(leftmost.number(0)) && !leftmost.isMissing(0);
        return words && PlainName.of(leftmost.name()) == null ? leftmost : null;
    }

    private @Nullable String starId(int row) {
        if (starId == null || !(number(starId, row) instanceof Double bare)) return text(starId, row);
        return (starId.key().equals("kepid") ? "KIC " : "TIC ") + bare.longValue();
    }

    private boolean isInLightYears() {
        return distance != null && distance.unit().equalsIgnoreCase("ly");
    }

    /// A planet found another way may still transit, unless a flag says that it does not.
    private @Nullable Boolean transits(int row) {
        if (number(transitFlag, row) instanceof Double flag) return flag > 0;
        return TRANSIT.matcher(lowerCase(method, row)).find() ? Boolean.TRUE : null;
    }

    private @Nullable Column find(String... names) {
        return QuantityColumns.first(table, names);
    }

    static String lowerCase(@Nullable Column column, int row) {
        return column == null ? "" : column.text(row).toLowerCase(Locale.ROOT);
    }

    /// Safe to print on a terminal, and short enough to store.
    static String tidy(String text) {
        return CONTROL.matcher(text.substring(0, Math.min(text.length(), LONGEST_TEXT)))
                .replaceAll(" ")
                .strip();
    }

    private static @Nullable String text(@Nullable Column column, int row) {
        String text = column == null ? "" : tidy(column.text(row));
        return text.isEmpty() ? null : text;
    }

    private static @Nullable Double number(@Nullable Column column, int row) {
        return scaled(column, row, 1);
    }

    private static @Nullable Double scaled(@Nullable Column column, int row, double factor) {
        double number = column == null ? Double.NaN : factor * column.number(row);
        return Double.isFinite(number) ? number : null;
    }
}
