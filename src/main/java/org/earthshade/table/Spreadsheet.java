package org.earthshade.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// CSV in which a user's text stays text.
public final class Spreadsheet {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");

    private Spreadsheet() {}

    /// Closes `out`.
    ///
    /// @param rows of numbers, text and nulls, which are left empty
    public static void write(Writer out, List<String> header, Stream<? extends List<?>> rows) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().build(out)) {
            csv.writeRecord(header);
            rows.forEach(
                    row -> csv.writeRecord(row.stream().map(Spreadsheet::cell).toList()));
        }
    }

    /// A spreadsheet would run text that starts like a formula, so that gets a leading apostrophe.
    public static String cell(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case Double number
            when Double.isFinite(number) ->
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            case Number number -> number.toString();
            default -> FORMULA.matcher(value.toString()).lookingAt() ? "'" + value : value.toString();
        };
    }
}
