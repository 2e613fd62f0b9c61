package org.earthshade.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/// The first sheet of an xlsx workbook that holds a table; a cover sheet of notes is passed over.
final class Workbook {
    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)yy|h:mm");

    private Workbook() {}

    static Table read(InputFile file, Selection selection) throws IOException {
        ReadingOptions withFormats = new ReadingOptions(true, true);
        try (ReadableWorkbook workbook = new ReadableWorkbook(file.path().toFile(), withFormats)) {
            for (Sheet sheet : workbook.getSheets().toList()) {
                if (!holdsNumbers(file.name(), sheet)) continue;
                TableBuilder table = new TableBuilder(file.name(), "xlsx, sheet " + sheet.getName(), selection);
                try (Stream<Row> rows = rows(file.name(), sheet)) {
                    return new Layout(table, "\t", false).read(rows.iterator());
                }
            }
        }
        throw new NotATableException(file.name() + " has no sheet with a table of numbers.");
    }

    private static boolean holdsNumbers(String file, Sheet sheet) throws IOException {
        try (Stream<Row> rows = rows(file, sheet)) {
            return rows.anyMatch(row -> row.filled() > 1 && row.numbers() > 0);
        }
    }

    private static Stream<Row> rows(String file, Sheet sheet) throws IOException {
        return sheet.openStream().map(row -> {
            Limits.checkColumns(file, row.getCellCount());
            List<String> cells = new ArrayList<>();
            for (Cell cell : row) cells.add(text(cell));
            return new Row(row.getRowNum(), cells);
        });
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) return "";
        String format = cell.getDataFormatString();
        boolean isDate = cell.getType() == CellType.NUMBER
                && format != null
                && DATE_FORMAT.matcher(format).find();
        return isDate ? cell.asDate().toString() : cell.getText().strip();
    }
}
