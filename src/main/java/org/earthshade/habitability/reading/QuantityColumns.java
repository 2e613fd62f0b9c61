package org.earthshade.habitability.reading;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.earthshade.habitability.Origin;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.reading.PlainName.Part;
import org.earthshade.input.InputException;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// Finds which columns of a table hold which quantities, and in what units.
final class QuantityColumns {
    private QuantityColumns() {}

    static List<QuantityColumn> ofCatalog(Table table, CatalogLayout layout) {
        var found = new ArrayList<QuantityColumn>();
        for (CatalogLayout.Field field : layout.fields()) {
            if (!(table.column(field.column()) instanceof Column values)) continue;
            Unit declared = field.unit() == Unit.LOG_SUN ? null : Unit.of(field.quantity(), values.unit());
            found.add(new QuantityColumn(
                    field.quantity(),
                    values,
                    Objects.requireNonNullElse(declared, field.unit()),
                    field.origin(),
                    first(table, field.column() + "err2", field.column() + "_error_min"),
                    first(table, field.column() + "err1", field.column() + "_error_max"),
                    first(table, field.column() + "lim", field.column() + "_limit")));
        }
        return found;
    }

    /// @param units null unless the user chose
    static List<QuantityColumn> ofPlainTable(Table table, @Nullable SizeUnits units) {
        var meanings = new LinkedHashMap<Column, PlainName>();
        for (Column column : table.columns()) {
            if (PlainName.of(column.name()) instanceof PlainName name) {
                meanings.put(column, withUnit(table, column, name));
            }
        }
        addVagueNames(table, meanings);
        var found = new ArrayList<QuantityColumn>();
        meanings.forEach((column, name) -> {
            if (name.part() != Part.VALUE) return;
            if (name.unit() == null && units == null) requireUnmistakable(table, column, name.quantity());
            Unit assumed = Objects.requireNonNullElse(units, SizeUnits.EARTH).unitOf(name.quantity());
            Unit unit = Objects.requireNonNullElse(name.unit(), assumed);
            for (QuantityColumn earlier : found) requireDistinct(table, earlier, column, name.quantity(), unit);
            found.add(new QuantityColumn(
                    name.quantity(),
                    column,
                    unit,
                    Origin.GIVEN,
                    errorColumn(meanings, name, Part.ERROR_BELOW),
                    errorColumn(meanings, name, Part.ERROR_ABOVE),
                    null));
        });
        return found;
    }

    static @Nullable Column first(Table table, String... names) {
        return Stream.of(names)
                .map(table::column)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static PlainName withUnit(Table table, Column column, PlainName name) {
        if (Column.keyOf(column.unit()).isEmpty() && !column.unit().matches(".*[⊕☉⊙♃].*")) return name;
        if (name.in(column.unit()) instanceof PlainName known) return known;
        throw new InputException("%s: \"%s\" is not a known unit for the %s in the column %s. Convert it to %s."
                .formatted(
                        table.file(),
                        column.unit(),
                        name.quantity().label(),
                        column.name(),
                        name.quantity().unit()));
    }

    /// "Temperature" and "distance" mean the planet's only where the rest of the table shows that they do.
    private static void addVagueNames(Table table, Map<Column, PlainName> meanings) {
        if (first(table, "temperature", "temp", "temperature_k", "temp_k") instanceof Column temperature
                && !holds(meanings, Quantity.SURFACE_TEMPERATURE)) {
            if (!holds(meanings, Quantity.STAR_TEFF)) {
                throw new InputException("%s: the column %s could be the planet's or the star's. Name it %s."
                        .formatted(table.file(), temperature.label(), "surface_temperature or star_teff"));
            }
            var name = new PlainName(Quantity.SURFACE_TEMPERATURE, Part.VALUE, null);
            meanings.put(temperature, withUnit(table, temperature, name));
        }
        if (!(first(table, "distance", "distance_au") instanceof Column distance)) return;
        if (distance.key().endsWith("au") || Unit.of(Quantity.AXIS, distance.unit()) == Unit.AU) {
            meanings.put(distance, new PlainName(Quantity.AXIS, Part.VALUE, Unit.AU));
        } else if (distance.unit().isEmpty() && !holds(meanings, Quantity.FLUX, Quantity.PERIOD, Quantity.AXIS)) {
            throw new InputException("%s: the column %s could be from the star or from us. Name it %s."
                    .formatted(table.file(), distance.label(), "\"distance (AU)\" or \"distance (pc)\""));
        }
    }

    private static void requireUnmistakable(Table table, Column column, Quantity quantity) {
        boolean likeEncyclopaedia = Stream.of("orbital_period", "semi_major_axis", "star_teff")
                .allMatch(name -> table.column(name) != null);
        if (likeEncyclopaedia && SizeUnits.JUPITER.unitOf(quantity) != Unit.OWN) {
            throw new InputException(("%s has exoplanet.eu's column names, so %s may be in Jupiter's units or Earth's."
                            + " Head it \"%2$s (Earth)\" or \"%2$s (Jupiter)\", or choose the units (--units).")
                    .formatted(table.file(), column.label()));
        }
    }

    private static void requireDistinct(
            Table table, QuantityColumn earlier, Column column, Quantity quantity, Unit unit) {
        if (earlier.quantity() == quantity && earlier.unit() == unit) {
            throw new InputException("%s: the columns %s and %s would both be the %s. Rename or remove one."
                    .formatted(table.file(), earlier.values().label(), column.label(), quantity.label()));
        }
    }

    private static boolean holds(Map<Column, PlainName> meanings, Quantity... anyOf) {
        return meanings.values().stream().anyMatch(name -> List.of(anyOf).contains(name.quantity()));
    }

    private static @Nullable Column errorColumn(Map<Column, PlainName> meanings, PlainName value, Part side) {
        for (var entry : meanings.entrySet()) {
            PlainName name = entry.getValue();
            boolean sameUnit = name.unit() == null || value.unit() == null || name.unit() == value.unit();
            if (name.quantity() == value.quantity() && sameUnit && (name.part() == side || name.part() == Part.ERROR)) {
                return entry.getKey();
            }
        }
        return null;
    }
}
