package org.earthshade.web.planet;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedOutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.earthshade.web.site.Downloads;

/// Scored planets as a file. Rows are written as they are made, so a long table needs little memory.
public enum Export {
    CSV,
    JSON,
    VOTABLE;

    private static final int BUFFER_BYTES = 1 << 16;
    private static final ObjectMapper MAPPER = new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

    /// @param credit for the format that has a place for it; in the others each row names its source
    Response of(String name, String credit, Stream<ExportRow> rows) {
        List<ExportColumn> columns = ExportColumn.ALL;
        return switch (this) {
            case CSV ->
                Downloads.csv(
                        name,
                        columns.stream().map(ExportColumn::name).toList(),
                        rows.map(row -> columns.stream()
                                .map(column -> column.value().apply(row))
                                .toList()));
            case JSON ->
                Downloads.file(name, "json", MediaType.APPLICATION_JSON, (StreamingOutput) out -> {
                    try (var array = MAPPER.writer().writeValuesAsArray(new BufferedOutputStream(out, BUFFER_BYTES))) {
                        for (var each = rows.iterator(); each.hasNext(); ) {
                            array.write(each.next().json());
                        }
                    }
                });
            case VOTABLE ->
                Downloads.file(name, "vot", "application/x-votable+xml", (StreamingOutput)
                        out -> VoTable.write(columns, credit, rows, new BufferedOutputStream(out, BUFFER_BYTES)));
        };
    }
}
