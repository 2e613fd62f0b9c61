package org.earthshade.lightcurve;

import java.util.List;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.AmbiguousFileException.Preview;
import org.earthshade.lightcurve.Observation.Target;

/// What one file holds, once its table is no longer needed.
///
/// @param pieces each in order of time and normalised; they do not overlap one another
record FileCurve(
        List<Samples> pieces,
        Preview preview,
        String format,
        String timeColumn,
        String fluxColumn,
        FluxUnit fluxUnit,
        String timeSystem,
        Target target,
        Star star,
        Crowding crowding,
        Ledger ledger) {

    String file() {
        return preview.file();
    }

    FileReading reading() {
        return new FileReading(
                file(),
                format,
                timeColumn,
                fluxColumn,
                fluxUnit.label(),
                timeSystem,
                ledger.rows(),
                ledger.rowsUsed(),
                ledger.dropped(),
                ledger.notes());
    }
}
