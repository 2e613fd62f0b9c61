package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.ThermalClass;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.input.InputException;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.earthshade.table.Tables;
import org.earthshade.training.ProjectFolders;

/// One of the Planetary Habitability Laboratory's tables, as the product reads it and cell by cell.
record PhlCatalog(Table table, List<Entry> entries) {
    static final String OF_BORA = "phl_ec_2014.csv";
    static final String OF_PROXIMA = "phl_ec_2016.csv";
    static final String OF_THE_PAPER = "phl_ec_2017.csv";
    static final String LATER = "phl_2022.csv";

    record Entry(PlanetRecord planet, ThermalClass thermalClass, Table table, int row) {
        String text(String column) {
            return column(table, column).text(row);
        }

        double number(String column) {
            return column(table, column).number(row);
        }

        /// The planet as the product would complete it from these quantities alone.
        Parameters from(Derivation derivation, Quantity... known) {
            var given = Parameters.builder();
            for (Quantity quantity : known) given.put(quantity, planet.given().get(quantity));
            return derivation.complete(given.build());
        }
    }

    static PhlCatalog read(String file) {
        Table table = Tables.read(ProjectFolders.data("catalogs/" + file));
        Map<String, Integer> rows = new HashMap<>();
        Column names = column(table, "P_NAME");
        for (int row = 0; row < table.rows(); row++) rows.put(names.text(row), row);
        var entries = new ArrayList<Entry>();
        for (PlanetRecord planet : PlanetTable.of(table, null).planets()) {
            if (rows.get(planet.name()) instanceof Integer row) {
                entries.add(new Entry(planet, thermalClass(table, row), table, row));
            }
        }
        return new PhlCatalog(table, entries);
    }

    Entry named(String name) {
        return entries.stream()
                .filter(entry -> entry.planet().name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InputException(table.file() + " has no " + name + "."));
    }

    /// Later tables only flag the potentially habitable, whose class then follows from the temperature.
    private static ThermalClass thermalClass(Table table, int row) {
        if (table.column("P. Habitable Class") instanceof Column named) {
            return ThermalClass.valueOf(named.text(row).toUpperCase(Locale.ROOT).replace('-', '_'));
        }
        return column(table, "P_HABITABLE").number(row) > 0
                ? ThermalClass.ofSurface(column(table, "P_TEMP_SURF").number(row))
                : ThermalClass.NON_HABITABLE;
    }

    static Column column(Table table, String name) {
        if (table.column(name) instanceof Column column) return column;
        throw new InputException(table.file() + " has no column " + name + ".");
    }
}
