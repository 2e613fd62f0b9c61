package org.earthshade.catalog;

import java.time.Instant;
import org.earthshade.archive.nasa.NasaArchive;
import org.earthshade.habitability.reading.CatalogLayout;

/// One imported table.
///
/// @param name the file's; importing a file of the same name replaces it
public record Source(String name, CatalogLayout layout, Instant importedAt, int planets) {

    public boolean synced() {
        return name.startsWith(NasaArchive.FILE_PREFIX);
    }
}
