package org.earthshade.web.planet;

import jakarta.ws.rs.core.Response;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Scorer;
import org.earthshade.habitability.reading.PlanetFields;
import org.earthshade.habitability.reading.PlanetFields.Relations;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.habitability.reading.SizeUnits;
import org.earthshade.input.InputException;
import org.earthshade.table.Tables;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/// A table of planets to score. Nothing of it is kept.
///
/// @param units `earth` or `jupiter`, of a radius and mass that state none
/// @param format `csv`, `json` or `votable`
public record TableUpload(
        @RestForm @Nullable FileUpload table,
        @RestForm @Nullable String units,
        @RestForm @Nullable String relations,
        @RestForm @Nullable String format) {
    /// Reading is what takes memory, so uploads take turns at it.
    private static final Semaphore READERS = new Semaphore(2, true);

    PlanetTable read() {
        if (table == null || table.fileName() == null || table.fileName().isBlank()) {
            throw new InputException("Choose a table to score, and send it in the field \"table\".");
        }
        SizeUnits chosen =
                units == null || units.isBlank() ? null : PlanetFields.choice("units", units, SizeUnits.EARTH);
        READERS.acquireUninterruptibly();
        try {
            return PlanetTable.of(Tables.read(table.uploadedFile(), table.fileName()), chosen);
        } finally {
            READERS.release();
        }
    }

    Derivation derivation() {
        return PlanetFields.choice("relations", relations, Relations.CURRENT).derivation();
    }

    Response download() {
        Export export = PlanetFields.choice("format", format, Export.JSON);
        PlanetTable read = read();
        var planets = read.planets().iterator();
        Stream<ExportRow> scored = Scorer.stream(read.planets(), derivation())
                .map(score -> ExportRow.of(score, planets.next().listing(), read.file()));
        return export.of(
                read.file().replaceFirst("\\.\\w+$", "") + "-scored",
                "Scored by Earthshade. " + read.layout().credit(),
                Stream.concat(scored, read.badRows().stream().map(bad -> ExportRow.of(bad, read.file()))));
    }
}
