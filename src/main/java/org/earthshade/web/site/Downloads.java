package org.earthshade.web.site;

import de.siegmar.fastcsv.writer.CsvWriter;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Files to take away, in which a user's text stays text.
public final class Downloads {
    private static final int LONGEST_NAME = 100;

    private Downloads() {}

    /// @param name any text; only letters, digits, dots and dashes reach the header
    public static Response file(String name, String extension, String mediaType, Object entity) {
        String safe = name.replaceAll("[^A-Za-z0-9._-]+", "-").replaceAll("^[.-]+", "");
        safe = safe.isEmpty() ? "earthshade" : safe.substring(0, Math.min(safe.length(), LONGEST_NAME));
        return Response.ok(entity, mediaType)
                .header("Content-Disposition", "attachment; filename=\"" + safe + "." + extension + "\"")
                .build();
    }

    /// @param rows of numbers, text and nulls, which are left empty
    public static Response csv(String name, List<String> header, Stream<? extends List<?>> rows) {
        StreamingOutput body = out -> {
            try (CsvWriter csv = CsvWriter.builder().build(out)) {
                csv.writeRecord(header);
                rows.forEach(
                        row -> csv.writeRecord(row.stream().map(Downloads::cell).toList()));
            }
        };
        return file(name, "csv", "text/csv;charset=UTF-8", body);
    }

    /// A spreadsheet would run text that starts like a formula, so that gets a leading apostrophe.
    public static String cell(@Nullable Object value) {
        if (value == null) return "";
        if (value instanceof Double number && Double.isFinite(number)) return Numbers.plain(number);
        String text = value.toString();
        return !(value instanceof Number) && text.matches("(?s)\\s*[=+\\-@].*") ? "'" + text : text;
    }
}
