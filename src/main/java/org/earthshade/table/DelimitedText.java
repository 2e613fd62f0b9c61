package org.earthshade.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.earthshade.input.InputException;

/// Text with one row to a line, separated by whichever of tabs, semicolons, bars, commas or spaces suits its start.
final class DelimitedText {
    private static final int HEAD_BYTES = 256 * 1024;
    private static final int SAMPLE_ROWS = 60;
    private static final int LONGEST_CELL = 1 << 20;
    private static final int MOST_LINES_IN_A_CELL = 20;

    private enum Separator {
        TAB('\t', "tab"),
        SEMICOLON(';', "semicolon"),
        BAR('|', "bar"),
        COMMA(',', "comma"),
        SPACE(' ', "space");

        private final char character;
        private final String word;

        Separator(char character, String word) {
            this.character = character;
            this.word = word;
        }
    }

    /// How well a separator splits the first rows.
    ///
    /// @param agreeing the rows that have the commonest number of cells above one
    /// @param merit characters in numbers, less those in cells that another separator would split
    private record Fit(Separator separator, int rows, int agreeing, int merit, double numericShare) {}

    private DelimitedText() {}

    static Table read(InputFile file, Selection selection) throws IOException {
        byte[] head = file.head(HEAD_BYTES);
        Separator separator = separatorOf(file.name(), head);
        TableBuilder table = new TableBuilder(file.name(), separator.word + "-separated text", selection);
        try (InputStream in = file.open();
                CsvReader<Row> rows = rows(file.name(), separator, head, in)) {
            return new Layout(table, String.valueOf(separator.character), true).read(rows.iterator());
        }
    }

    private static Separator separatorOf(String file, byte[] head) {
        Fit spaces = fit(file, Separator.SPACE, head);
        Fit best = Stream.of(Separator.TAB, Separator.SEMICOLON, Separator.BAR, Separator.COMMA)
                .filter(separator -> contains(head, String.valueOf(separator.character)))
                .map(separator -> fit(file, separator, head))
                .filter(fit -> fit.agreeing > 0 && 3 * fit.agreeing >= fit.rows)
                .max(Comparator.comparingInt(Fit::merit))
                .orElse(spaces);
        // Names hold spaces too, so spaces need more than a better merit.
        boolean spacesWin = spaces.merit > best.merit && (spaces.agreeing > best.agreeing || spaces.numericShare > 0.7);
        return spacesWin ? Separator.SPACE : best.separator;
    }

    private static boolean contains(byte[] bytes, String text) {
        return new String(bytes, ISO_8859_1).contains(text);
    }

    private static Fit fit(String file, Separator separator, byte[] head) {
        List<Row> rows = new ArrayList<>();
        try {
            rows(file, separator, head, new ByteArrayInputStream(head)).stream()
                    .filter(row -> row.extent() > 0 && !row.isComment())
                    .limit(SAMPLE_ROWS)
                    .forEach(rows::add);
        } catch (CsvParseException | InputException broken) {
            if (Tables.explained(file, broken) instanceof Limits.LimitException tooWide) throw tooWide;
            // Either the line is split in the wrong places, or the full reading will report it.
            if (rows.isEmpty()) return new Fit(separator, 0, 0, Integer.MIN_VALUE, 0);
        }
        Map<Integer, Integer> widths = new HashMap<>();
        int merit = 0;
        int cells = 0;
        int numbers = 0;
        for (Row row : rows) {
            if (row.cells().size() > 1) widths.merge(row.cells().size(), 1, Integer::sum);
            for (String cell : row.cells()) {
                cells++;
                if (NumberStyle.isNumber(cell)) {
                    numbers++;
                    merit += cell.length();
                } else if (cell.chars().anyMatch(character -> ",;|\t".indexOf(character) >= 0)) {
                    merit -= cell.length();
                }
            }
        }
        int agreeing = widths.values().stream().max(Integer::compare).orElse(0);
        return new Fit(separator, rows.size(), agreeing, merit, numbers / (double) Math.max(cells, 1));
    }

    private static CsvReader<Row> rows(String file, Separator separator, byte[] head, InputStream in) {
        // The parser that allows spaces around quotes is much slower, so only a file that has them pays for it.
        boolean paddedQuotes = separator != Separator.SPACE && contains(head, separator.character + " \"");
        return CsvReader.builder()
                .fieldSeparator(separator.character)
                .commentStrategy(CommentStrategy.READ)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(paddedQuotes)
                .detectBomHeader(true)
                .maxBufferSize(LONGEST_CELL)
                .build(new Rows(file, separator), in, UTF_8);
    }

    private static final class Rows extends AbstractBaseCsvCallbackHandler<Row> {
        private final String file;
        private final Separator separator;
        private List<String> cells = new ArrayList<>();

        Rows(String file, Separator separator) {
            this.file = file;
            this.separator = separator;
        }

        @Override
        protected void handleBegin(long line) {
            cells = new ArrayList<>(cells.size());
        }

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
            boolean spaced = separator == Separator.SPACE && !quoted;
            if (spaced && length == 0) return;
            String cell = new String(buffer, offset, length).strip();
            if (quoted && cell.indexOf('\n') + cell.indexOf('\r') > -2) requireClosed(cell);
            if (spaced && cell.indexOf('\t') >= 0) {
                cells.addAll(List.of(cell.split("\t+")));
            } else if (!spaced || !cell.isEmpty()) {
                cells.add(cell);
            }
            Limits.checkColumns(file, cells.size());
        }

        /// A cell may hold a line break, but one that holds rows of the table has swallowed them.
        private void requireClosed(String cell) {
            boolean swallowedRows = separator != Separator.SPACE
                    && cell.lines()
                            .skip(1)
                            .flatMap(line -> Stream.of(line.split("[" + separator.character + "]"))
                                    .skip(1))
                            .anyMatch(NumberStyle::isNumber);
            if (swallowedRows || cell.lines().count() > MOST_LINES_IN_A_CELL) {
                throw new InputException("%s, line %d: a quotation mark is opened but not closed."
                        .formatted(file, getStartingLineNumber()));
            }
        }

        @Override
        protected void handleComment(char[] buffer, int offset, int length) {
            String line = "#" + new String(buffer, offset, length);
            if (Row.isComment(line)) cells.add(line.replaceFirst("[,;\\s]++$", ""));
            else cells.addAll(List.of(line.split("[" + separator.character + "]", -1)));
        }

        @Override
        protected Row buildRecord() {
            return new Row((int) getStartingLineNumber(), cells);
        }
    }
}
