package org.earthshade.lightcurve;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// The rows of one table that have a level of their own: each filter, instrument, sector or quarter.
final class Groups {
    /// A column with more values than this labels something else, such as frames.
    private static final int MOST_GROUPS = 200;

    private Groups() {}

    /// Drops the rows of every filter but one.
    static void keepFilter(Table table, String filter, Ledger ledger) {
        Column column = filterColumn(table);
        if (column == null) {
            ledger.note("The file has no column of filters, so all of it was read.");
            return;
        }
        List<String> filters = List.copyOf(values(column, ledger.keptRows()));
        // Case matters only where it has to: r and R are different filters.
        String meant = filters.contains(filter)
                ? filter
                : filters.stream().filter(filter::equalsIgnoreCase).findFirst().orElse(null);
        if (meant == null) {
            throw new AmbiguousFileException(
                    table, "it has no filter \"%s\", only %s.".formatted(filter, list(filters)), Question.FILTER);
        }
        ledger.drop("another filter", row -> !column.text(row).equals(meant));
    }

    static void requireOneStar(Table table, int[] rows) {
        for (Column column : ColumnNames.all(table, ColumnNames.STAR)) {
            List<String> stars = values(column, rows).stream()
                    .map(Column::keyOf)
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList();
            // A measurement that is headed "target" is not a name.
            if (stars.size() > 1 && stars.size() <= Math.min(MOST_GROUPS, rows.length / 4)) {
                throw new AmbiguousFileException(
                        table,
                        "%s names several stars (%s). Put each in a file of its own."
                                .formatted(column.label(), list(values(column, rows))),
                        Question.SAME_STAR);
            }
        }
    }

    /// The rows of each group, in the order of first appearance.
    static List<int[]> of(Table table, int[] rows, Ledger ledger) {
        Column column = Stream.of(
                        filterColumn(table),
                        ColumnNames.first(table, ColumnNames.INSTRUMENT),
                        ColumnNames.first(table, ColumnNames.VISIT))
                .filter(Objects::nonNull)
                .filter(other -> {
                    int count = values(other, rows).size();
                    return count > 1 && count <= Math.min(MOST_GROUPS, rows.length / 4);
                })
                .findFirst()
                .orElse(null);
        if (column == null) return List.of(rows);
        Map<String, IntStream.Builder> groups = new LinkedHashMap<>();
        for (int row : rows) {
            groups.computeIfAbsent(column.text(row), _ -> IntStream.builder()).add(row);
        }
        ledger.note(
                "Each value of %s (%s) was brought to its own level.".formatted(column.label(), list(groups.keySet())));
        return groups.values().stream().map(group -> group.build().toArray()).toList();
    }

    /// Without a header, a column of words can only name the filter or the instrument.
    private static @Nullable Column filterColumn(Table table) {
        if (table.named()) return ColumnNames.first(table, ColumnNames.FILTER);
        return table.columns().stream()
                .filter(column -> column.text(0).matches("\\p{L}.*"))
                .findFirst()
                .orElse(null);
    }

    private static Collection<String> values(Column column, int[] rows) {
        return IntStream.of(rows)
                .mapToObj(column::text)
                .distinct()
                .limit(MOST_GROUPS + 1L)
                .toList();
    }

    private static String list(Collection<String> values) {
        return "%.120s".formatted(String.join(", ", values));
    }
}
