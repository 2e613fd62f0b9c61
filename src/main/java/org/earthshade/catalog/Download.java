package org.earthshade.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.earthshade.archive.nasa.NasaArchive;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.input.InputException;
import org.earthshade.table.Table;
import org.earthshade.table.Tables;

/// Fetches and reads the archive's tables.
public final class Download {
    private Download() {}

    /// Fails unless every table arrives whole.
    public static List<PlanetTable> from(NasaArchive archive) {
        try {
            Path folder = Files.createTempDirectory("earthshade-sync");
            try {
                return archive.download(folder).stream().map(Download::read).toList();
            } finally {
                try (var files = Files.list(folder)) {
                    for (Path file : files.toList()) Files.delete(file);
                }
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PlanetTable read(Path file) {
        try {
            Table table = Tables.read(file);
            if (!table.raggedRows().isEmpty()) throw new InputException(table.file() + " ends in the middle of a row.");
            return PlanetTable.of(table, null);
        } catch (InputException unusable) {
            throw new NasaArchive.Failure("sent something other than its table: " + unusable.getMessage());
        }
    }
}
