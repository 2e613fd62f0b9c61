package org.earthshade.lightcurve;

import java.io.IOException;
import java.nio.file.Path;
import nom.tam.fits.BinaryTable;
import nom.tam.fits.BinaryTableHDU;
import nom.tam.fits.Fits;

/// Writes a curve as a plain FITS table, so that a simulated star can go the whole way of a real file.
public final class FitsCurve {
    private FitsCurve() {}

    /// Returns the file.
    public static Path write(LightCurve curve, Path file) throws IOException {
        BinaryTableHDU table = BinaryTable.fromColumnMajor(new Object[] {curve.timeDays(), curve.flux()})
                .toHDU();
        table.setColumnName(0, "TIME", null);
        table.setColumnName(1, "FLUX", null);
        try (var fits = new Fits()) {
            fits.addHDU(table);
            fits.write(file.toFile());
        }
        return file;
    }
}
