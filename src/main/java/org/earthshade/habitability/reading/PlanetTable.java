package org.earthshade.habitability.reading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.earthshade.habitability.Listing;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.input.InputException;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.earthshade.table.Tables;
import org.jspecify.annotations.Nullable;

/// The planets of one table. A bad row is set aside and stops nothing.
///
/// @param named whether it names its planets; if not they are numbered
/// @param notes sentences on how the table was read
public record PlanetTable(
        String file,
        CatalogLayout layout,
        boolean named,
        List<PlanetRecord> planets,
        List<BadRow> badRows,
        List<String> notes) {
    public static final int MOST_ROWS = 250_000;
    private static final int MOST_COLUMNS_NAMED = 12;

    /// @param row the line of a text file, or the row of a sheet
    public record BadRow(int row, String name, String error) {}

    public static PlanetTable read(Path file) {
        return of(Tables.read(file), null);
    }

    /// @param units of a plain table's radius and mass where it states none; null for Earth's unless that is in doubt
    public static PlanetTable of(Table table, @Nullable SizeUnits units) {
        if (table.rows() > MOST_ROWS) {
            throw new InputException(String.format(
                    Locale.ROOT, "%s has more than %,d rows, the limit. Split it.", table.file(), MOST_ROWS));
        }
        CatalogLayout layout = CatalogLayout.of(table);
        List<QuantityColumn> columns = layout == CatalogLayout.PLAIN
                ? QuantityColumns.ofPlainTable(table, units)
                : QuantityColumns.ofCatalog(table, layout);
        requirePlanets(table, columns);
        var listings = new ListingColumns(table, layout);
        var reader = new RowReader(table, layout, columns);
        Map<Integer, String> misshapen = misshapenRows(table, layout);

        var planets = new ArrayList<PlanetRecord>();
        var badRows = new ArrayList<BadRow>();
        int[] chosen = chosenRows(table, listings);
        for (int row : chosen) {
            try {
                if (misshapen.get(row) instanceof String fault) throw new InputException(fault);
                if (listings.isSummary(row)) throw new InputException("It is a summary of other rows, not a planet.");
                Listing listing = listings.listing(row);
                planets.add(new PlanetRecord(listings.name(row), reader.read(row, listing), listing));
            } catch (InputException fault) {
                badRows.add(new BadRow(table.line(row), listings.name(row), String.valueOf(fault.getMessage())));
            }
        }
        return new PlanetTable(
                table.file(),
                layout,
                listings.hasNames(),
                planets,
                badRows,
                notes(table, layout, columns, listings, chosen.length));
    }

    private static void requirePlanets(Table table, List<QuantityColumn> columns) {
        var sizes = List.of(Quantity.RADIUS, Quantity.MASS, Quantity.DENSITY);
        if (columns.stream().noneMatch(column -> sizes.contains(column.quantity()))) {
            throw new InputException(("%s has no column of planets' radii or masses; its columns are %s. Head them"
                            + " name, radius, mass, flux, period, star_teff, star_radius and so on.")
                    .formatted(table.file(), labels(table.columns())));
        }
        if (table.rows() == 0) throw new InputException(table.file() + " has a header but no planets.");
    }

    /// The early PHL catalogs have unquoted commas in the discovery method, after every quantity.
    private static Map<Integer, String> misshapenRows(Table table, CatalogLayout layout) {
        int width = table.columns().size();
        var faults = new HashMap<Integer, String>();
        for (Table.Ragged ragged : table.raggedRows()) {
            if (layout == CatalogLayout.PHL_EC && ragged.cells() == width + 1) continue;
            faults.put(ragged.row(), "It has %d cells, but the header has %d.".formatted(ragged.cells(), width));
        }
        return faults;
    }

    /// Leaves out false positives. NASA's PS table has a row for each paper: its default is taken, or else the newest.
    private static int[] chosenRows(Table table, ListingColumns listings) {
        IntStream standing = IntStream.range(0, table.rows()).filter(row -> !listings.isRefuted(row));
        if (!(table.column("default_flag") instanceof Column flag) || !listings.hasNames()) return standing.toArray();
        Column date = QuantityColumns.first(table, "pl_pubdate", "rowupdate");
        var best = new LinkedHashMap<String, Integer>();
        standing.forEach(row -> best.merge(listings.name(row), row, (held, other) -> {
            if (flag.number(held) == 1 || flag.number(other) == 1) return flag.number(held) == 1 ? held : other;
            return date != null && date.text(other).compareTo(date.text(held)) > 0 ? other : held;
        }));
        return best.values().stream().mapToInt(Integer::intValue).toArray();
    }

    private static List<String> notes(
            Table table, CatalogLayout layout, List<QuantityColumn> columns, ListingColumns listings, int chosen) {
        var notes = new ArrayList<String>();
        if (layout == CatalogLayout.PLAIN) {
            notes.add(columns.stream()
                    .map(QuantityColumn::describe)
                    .collect(Collectors.joining("; ", "Columns read: ", ".")));
            List<Column> unused = table.columns().stream()
                    .filter(column -> !listings.uses(column) && columns.stream().noneMatch(read -> read.uses(column)))
                    .toList();
            if (!unused.isEmpty()) notes.add("Columns not used: " + labels(unused) + ".");
        } else {
            notes.add("Read in the layout of the " + layout.title() + ".");
        }
        if (chosen < table.rows()) {
            notes.add((table.rows() - chosen) + " rows were left out as false positives or as repeats of a planet.");
        }
        return notes;
    }

    private static String labels(List<Column> columns) {
        return columns.stream()
                .limit(MOST_COLUMNS_NAMED)
                .map(column -> ListingColumns.tidy(column.label()))
                .collect(Collectors.joining(", ", "", columns.size() > MOST_COLUMNS_NAMED ? " and more" : ""));
    }
}
