package org.earthshade.table;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// The columns of one file, with whatever it says about them. Rows count from 0; empty rows are left out.
///
/// @param file the file's name, without its folder
/// @param named whether the file names its columns; if not they are "column 1", "column 2"...
/// @param lines the line (or spreadsheet row, or table row) of each row, counted from 1, for messages
/// @param raggedRows rows with too few or too many cells, in order; they are in the table, cut or padded to fit
/// @param keywords header cards, parameters and `KEY=value` comments, under upper-case keys
/// @param comments comment and title lines, without their marker
public record Table(
        String file,
        String format,
        boolean named,
        List<Column> columns,
        int rows,
        IntUnaryOperator lines,
        List<Ragged> raggedRows,
        Map<String, String> keywords,
        List<String> comments) {

    /// The rows that a preview shows, and that a column keeps even when it is not wanted.
    public static final int PREVIEW_ROWS = 8;

    public record Ragged(int row, int cells) {}

    public int line(int row) {
        return lines.applyAsInt(row);
    }

    /// The first column of this name, whatever its case, spaces and punctuation, with or without its unit.
    public @Nullable Column column(String name) {
        String key = Column.keyOf(name);
        for (Column column : columns) {
            if (column.label().equalsIgnoreCase(name)) return column;
        }
        for (Column column : columns) {
            if (column.key().equals(key)) return column;
        }
        return null;
    }

    /// The value of the first of these keywords that the file has.
    public @Nullable String keyword(String... keys) {
        for (String key : keys) {
            String value = keywords.get(key.toUpperCase(Locale.ROOT));
            if (value != null) return value;
        }
        return null;
    }

    /// The value of the first of these keywords that holds a finite number.
    public @Nullable Double number(String... keys) {
        for (String key : keys) {
            String value = keyword(key);
            double number = value == null ? Double.NaN : NumberStyle.COMMA_IF_ANY.parse(value);
            if (Double.isFinite(number)) return number;
        }
        return null;
    }

    /// This table under other column names, for a file that has none but whose layout is known.
    public Table withNames(List<String> names) {
        List<Column> renamed = columns.stream()
                .map(column -> column.renamed(names.get(column.index())))
                .toList();
        return new Table(file, format, true, renamed, rows, lines, raggedRows, keywords, comments);
    }

    /// The first rows as text.
    public List<List<String>> preview() {
        return IntStream.range(0, Math.min(rows, PREVIEW_ROWS))
                .mapToObj(
                        row -> columns.stream().map(column -> column.text(row)).toList())
                .toList();
    }
}
