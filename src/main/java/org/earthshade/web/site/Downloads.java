package org.earthshade.web.site;

import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.earthshade.table.Spreadsheet;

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
        StreamingOutput body =
                out -> Spreadsheet.write(new OutputStreamWriter(out, StandardCharsets.UTF_8), header, rows);
        return file(name, "csv", "text/csv;charset=UTF-8", body);
    }
}
