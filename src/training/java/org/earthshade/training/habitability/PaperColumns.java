package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.earthshade.training.habitability.PhlCatalog.Entry;
import org.tribuo.Example;
import org.tribuo.classification.Label;

/// A catalog's columns as the paper's classifiers saw them: numbers, with each word numbered in order of appearance.
record PaperColumns(List<String> names, List<double[]> columns) {
    private static final List<String> LEFT_OUT = List.of(
            "P. Name",
            "P. Name Kepler",
            "P. Name KOI",
            "P. Habitable Class",
            "P. Max Mass",
            "S. Name",
            "S. Name HD",
            "S. Name HIP",
            "S. Constellation",
            "S. Type",
            "S. Distance",
            "S. RA",
            "S. DEC",
            "S. No. Planets",
            "S. No. Planets HZ",
            "P. SPH",
            "P. Int ESI",
            "P. Surf ESI",
            "S. HabCat",
            "P. Hab Moon",
            "P. Confirmed",
            "P. Disc. Method",
            "P. Disc. Year");

    /// The 45 that the authors' scripts keep. Many of them give the label away.
    static PaperColumns all(Table table) {
        return of(
                table,
                table.columns().stream()
                        .map(Column::name)
                        .filter(name -> !LEFT_OUT.contains(name))
                        .toList());
    }

    static PaperColumns basic(Table table) {
        return of(table, List.of("P. Radius", "P. Mass", "P. SFlux Mean", "S. Teff"));
    }

    /// As in the authors' scripts, a gap takes the mean of its own class, which gives the label away once more.
    List<Example<Label>> meanFilled(List<Entry> oneClass) {
        double[] means = columns.stream()
                .mapToDouble(column -> oneClass.stream()
                        .mapToDouble(planet -> column[planet.row()])
                        .filter(Double::isFinite)
                        .average()
                        .orElse(0))
                .toArray();
        var examples = new ArrayList<Example<Label>>();
        for (Entry planet : oneClass) {
            float[] values = new float[means.length];
            for (int i = 0; i < values.length; i++) {
                double value = columns.get(i)[planet.row()];
                values[i] = (float) (Double.isNaN(value) ? means[i] : value);
            }
            examples.add(Learning.example(planet.thermalClass().label(), names, values));
        }
        return examples;
    }

    /// Tribuo sorts features by name, and among equally good splits XGBoost takes the first: numbers keep the order.
    private static PaperColumns of(Table table, List<String> names) {
        return new PaperColumns(
                IntStream.range(0, names.size())
                        .mapToObj(i -> (100 + i) + " " + names.get(i))
                        .toList(),
                names.stream()
                        .map(name -> numbers(PhlCatalog.column(table, name), table.rows()))
                        .toList());
    }

    private static double[] numbers(Column column, int rows) {
        if (!column.name().endsWith("Class")) return column.numbers();
        Map<String, Integer> codes = new HashMap<>();
        return IntStream.range(0, rows)
                .mapToDouble(row -> codes.computeIfAbsent(column.text(row), _ -> codes.size()))
                .toArray();
    }
}
