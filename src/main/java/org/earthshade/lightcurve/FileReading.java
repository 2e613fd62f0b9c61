package org.earthshade.lightcurve;

import java.util.List;

/// What was read from one file, so that a user can check it.
public record FileReading(
        String file,
        String format,
        String timeColumn,
        String fluxColumn,
        String fluxUnit,
        String timeSystem,
        int rows,
        int rowsUsed,
        List<Dropped> dropped,
        List<String> notes) {

    public record Dropped(String reason, int rows) {}
}
