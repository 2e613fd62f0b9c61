package org.earthshade.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// Gathers a table: first its keywords, comments and headings, then its rows.
final class TableBuilder {
    private static final int MOST_COMMENTS = 5_000;
    private static final Pattern KEYWORD = Pattern.compile("\\s*([A-Za-z][\\w -]{0,30}?)\\s*[=:]\\s*(.*)");

    private final String file;
    private final String format;
    private final Selection selection;
    private final Map<String, String> keywords = new HashMap<>();
    private final List<String> comments = new ArrayList<>();
    private final List<Table.Ragged> ragged = new ArrayList<>();
    private List<Heading> headings = List.of();
    private TextCells[] cells = {};
    private boolean[] wanted = {};
    private int[] lines = new int[64];
    private int rows;
    private long bytes;

    TableBuilder(String file, String format, Selection selection) {
        this.file = file;
        this.format = format;
        this.selection = selection;
    }

    String file() {
        return file;
    }

    /// The first value given for a key stands.
    void keyword(String key, String value) {
        String bare = value.strip();
        if (bare.startsWith("'") && bare.indexOf('\'', 1) > 0) bare = bare.substring(1, bare.indexOf('\'', 1));
        if (!NumberStyle.isMissing(bare.strip())) keywords.putIfAbsent(key.toUpperCase(Locale.ROOT), bare.strip());
    }

    void comment(String text) {
        if (comments.size() == MOST_COMMENTS) return;
        comments.add(text);
        for (String part : text.split(";")) {
            Matcher pair = KEYWORD.matcher(part);
            if (pair.matches()) keyword(pair.group(1), pair.group(2));
        }
    }

    void start(List<Heading> columns, NumberStyle style) {
        Limits.checkColumns(file, columns.size());
        headings = columns;
        cells = new TextCells[columns.size()];
        Arrays.setAll(cells, _ -> new TextCells(style));
        Table outline = table(columns, 0, index -> cells[index]);
        Predicate<Column> keep = selection.wanted(outline);
        wanted = new boolean[cells.length];
        for (Column column : outline.columns()) wanted[column.index()] = keep.test(column);
    }

    void add(Row row, boolean isRagged) {
        Limits.checkRows(file, rows + 1L);
        if (isRagged) ragged.add(new Table.Ragged(rows, row.cells().size()));
        for (int i = 0; i < cells.length; i++) {
            if (!wanted[i] && rows >= Table.PREVIEW_ROWS) continue;
            String cell = row.cell(i);
            cells[i].add(cell);
            bytes += cell.length() + Integer.BYTES;
        }
        Limits.checkTable(file, bytes);
        if (rows == lines.length) lines = Arrays.copyOf(lines, 2 * rows);
        lines[rows++] = row.line();
    }

    Table build() {
        for (TextCells column : cells) column.closeBlock();
        return table(headings, rows, index -> cells[index]);
    }

    /// A table of cells that are kept elsewhere, or of those added here.
    Table table(List<Heading> names, int size, IntFunction<Column.Cells> values) {
        List<Column> columns = IntStream.range(0, names.size())
                .mapToObj(index -> new Column(index, names.get(index), size, values.apply(index)))
                .toList();
        int[] known = Arrays.copyOf(lines, rows);
        return new Table(
                file,
                format,
                names.stream().anyMatch(heading -> !heading.label().isBlank()),
                columns,
                size,
                row -> row < known.length ? known[row] : row + 1,
                List.copyOf(ragged),
                Map.copyOf(keywords),
                List.copyOf(comments));
    }
}
