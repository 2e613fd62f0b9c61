package org.earthshade.habitability;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// What `evaluate habitability` measured, as it is stored in `models/` for the site to show.
public record Evaluation(List<Section> sections, List<RocCurve> rocCurves) {
    public static final String FILE = "evaluation/habitability.json";

    /// @param method how the figures were made, and what to read into them
    /// @param columns the heading of the labels, then of each value
    public record Section(String title, String method, List<String> columns, int decimals, List<Row> rows) {

        /// A column of whole numbers shows no decimals, and a missing figure shows as a dash.
        public List<String> cells(Row row) {
            return IntStream.range(0, row.values().size())
                    .mapToObj(column -> row.values().get(column) instanceof Double value
                            ? String.format(Locale.ROOT, "%." + (isWhole(column) ? 0 : decimals) + "f", value)
                            : "-")
                    .toList();
        }

        private boolean isWhole(int column) {
            return rows.stream()
                    .allMatch(row -> !(row.values().get(column) instanceof Double value) || value == Math.rint(value));
        }
    }

    public record Row(String label, List<@Nullable Double> values) {

        /// NaN stands for a figure that does not exist.
        public static Row of(String label, double... values) {
            return new Row(
                    label, Arrays.stream(values).mapToObj(Habitability::known).toList());
        }
    }

    /// Habitable or not, under the paper's balanced protocol.
    public record RocCurve(String classifier, double[] falsePositiveRate, double[] truePositiveRate) {}
}
