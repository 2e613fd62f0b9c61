package org.earthshade.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Tells apart the title, header, units and data among the rows of a text file or a sheet.
final class Layout {
    private static final int SAMPLE_ROWS = 200;
    static final int MOST_LEADING_ROWS = 20_000;
    private static final int DATA_RUN = 3;
    private static final Pattern RULE = Pattern.compile("[-=_+|:\\s]*");
    private static final Pattern UNIT = Pattern.compile(
            "[(\\[].*[)\\]]|-*|d|days?|s|sec|h|hours?|min|k|m?mags?|pp[mt]|%|e-?/s|electrons?.*|counts?|adu|m?jy|au|deg"
                    + "|(rel|norm)\\w*|[bhm]?[kt]?jd\\b.*|[rms]_?(e|earth|j|jup|sun)|(earth|jupiter|solar|sun)s?"
                    + "( (radi|mass|unit|flux)\\w*)?|g/cm.*|k?m/s|pix(els?)?",
            Pattern.CASE_INSENSITIVE);

    private final TableBuilder table;
    private final String joiner;
    private final boolean fullRows;

    /// @param joiner what stood between the cells, to put a comment together again
    /// @param fullRows whether every row should have every cell; a sheet leaves out the empty ones at the end
    Layout(TableBuilder table, String joiner, boolean fullRows) {
        this.table = table;
        this.joiner = joiner;
        this.fullRows = fullRows;
    }

    Table read(Iterator<Row> rows) {
        List<Row> head = head(rows);
        List<Row> plain = head.stream().filter(row -> !row.isComment()).toList();
        if (plain.isEmpty()) throw new NotATableException(table.file() + " holds no rows of data.");
        int headerAt = headerAt(plain);
        Row header = headerAt < 0 ? null : plain.get(headerAt);
        int dataAt = header == null ? firstData(plain) : headerAt + 1;
        Row units = null;
        for (; header != null && dataAt < plain.size(); dataAt++) {
            Row below = plain.get(dataAt);
            if (units == null && isUnits(below)) {
                units = below;
            } else if (!isRule(below)) {
                break;
            }
        }
        List<Row> sample = plain.subList(dataAt, plain.size());
        int firstLine = sample.isEmpty() ? Integer.MAX_VALUE : sample.getFirst().line();
        List<String> comments = new ArrayList<>();
        for (Row row : head) {
            if (row.line() < firstLine && !row.equals(header) && !row.equals(units)) comments.add(commentOf(row));
        }
        comments.forEach(table::comment);

        List<String> names = header == null ? CommentHeader.find(comments, sample) : namesOf(header, sample);
        List<Heading> headings = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            headings.add(
                    new Heading(names.get(i), units == null ? "" : units.cell(i).replaceAll("^[(\\[]|[)\\]]$", "")));
        }
        table.start(headings, NumberStyle.of(sample, joiner.equals(",")));
        for (Row row : head) {
            if (row.line() >= firstLine) add(row, header, names.size());
        }
        while (rows.hasNext()) add(rows.next(), header, names.size());
        return table.build();
    }

    private static List<Row> head(Iterator<Row> rows) {
        List<Row> head = new ArrayList<>();
        int plain = 0;
        while (plain < SAMPLE_ROWS && head.size() < MOST_LEADING_ROWS && rows.hasNext()) {
            Row row = rows.next();
            if (row.extent() == 0) continue;
            head.add(row);
            if (!row.isComment()) plain++;
        }
        return head;
    }

    private void add(Row row, @Nullable Row header, int width) {
        int extent = row.extent();
        if (extent == 0 || row.isComment()) return;
        // Files that were joined end to end repeat their header.
        if (header != null && row.cells().equals(header.cells())) return;
        table.add(row, extent > width || (fullRows && row.cells().size() < width));
    }

    private String commentOf(Row row) {
        String text = String.join(joiner, row.cells().subList(0, row.extent()));
        return text.replaceFirst("^[#%/\\s]+", "");
    }

    /// The row of words that is the fullest and the most like column names, above the first run of data; or -1.
    private static int headerAt(List<Row> rows) {
        int usualNumbers = median(rows, Row::numbers);
        int usualFilled = median(rows, Row::filled);
        int best = -1;
        int bestScore = 0;
        int run = 0;
        for (int i = 0; i < rows.size() && run < DATA_RUN; i++) {
            Row row = rows.get(i);
            int numbers = row.numbers();
            int filled = row.filled();
            run = numbers > 0 && numbers >= usualNumbers ? run + 1 : 0;
            if (run > 0 || 4 * numbers > filled || isRule(row) || (best >= 0 && isUnits(row))) continue;
            int known = CommentHeader.knownNames(row.cells());
            // A few words above wider rows are a title.
            if (filled < Math.min(2, usualFilled) || (filled < usualFilled - 1 && known < 2)) continue;
            int score = Math.min(filled, usualFilled) + (known >= 2 ? 2 * known : 0);
            if (best < 0 || (usualNumbers > 0 && score > bestScore && (known >= 2 || i == best + 1))) {
                best = i;
                bestScore = score;
            }
        }
        return best;
    }

    /// Without a header, the data start at the first row that is mostly numbers, or gaps where numbers would be.
    private static int firstData(List<Row> rows) {
        int usualWords = median(rows, row -> row.filled() - row.numbers());
        return IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).filled() - rows.get(i).numbers() <= usualWords)
                .filter(i -> rows.get(i).numbers() > 0)
                .findFirst()
                .orElse(0);
    }

    private List<String> namesOf(Row header, List<Row> sample) {
        List<String> names = new ArrayList<>(header.cells().subList(0, header.extent()));
        if (sample.isEmpty() || !joiner.equals(" ")) return names;
        int width = median(sample, Row::extent);
        if (names.size() > width) names = CommentHeader.joinUnits(names);
        // Names with spaces in them cannot be matched to their columns, and no names are better than wrong ones.
        int most = names.size();
        if (sample.stream().allMatch(row -> row.extent() < most)) return Collections.nCopies(width, "");
        // R and pandas print no name above their row numbers.
        if (names.size() == width - 1 && sample.getFirst().cell(0).matches("[01]")) names.addFirst("");
        return names;
    }

    private static boolean isRule(Row row) {
        return row.cells().stream().allMatch(cell -> RULE.matcher(cell).matches());
    }

    private static boolean isUnits(Row row) {
        long units = row.cells().stream()
                .filter(cell ->
                        !NumberStyle.isMissing(cell) && UNIT.matcher(cell).matches())
                .count();
        boolean planetWithoutValues = units == 1 && row.cell(0).matches("(?i)earth|jupiter");
        return 2 * units > row.filled() && row.numbers() == 0 && !planetWithoutValues;
    }

    static int median(List<Row> rows, ToIntFunction<Row> measure) {
        return rows.stream().mapToInt(measure).sorted().toArray()[rows.size() / 2];
    }
}
