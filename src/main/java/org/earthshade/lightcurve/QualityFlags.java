package org.earthshade.lightcurve;

import java.math.BigDecimal;
import java.util.Arrays;
import org.earthshade.lightcurve.Observation.Mission;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// Drops the rows that a pipeline marks as useless. Marks for outliers and cosmic rays are passed over, because
/// pipelines set them on real transits too.
final class QualityFlags {
    /// Kepler Archive Manual, table 2-3, as lightkurve's default mask: attitude tweak, safe mode, coarse point, Earth
    /// point, desaturation, manual exclude, detector anomaly, no data, thruster firing.
    private static final long KEPLER = 1 | 2 | 4 | 8 | 32 | 256 | 16_384 | 65_536 | 1_048_576;

    /// EVEREST's bits 23 and 24: bad in the raw data, and missing there. It fills both in.
    private static final long EVEREST = 1 << 22 | 1 << 23;

    /// TESS Science Data Products Description, table 28: attitude tweak, safe mode, coarse point, Earth point,
    /// Argabrightening, desaturation, manual exclude, bad calibration.
    private static final long TESS = 1 | 2 | 4 | 8 | 16 | 32 | 128 | 16_384;

    /// Stray light, which only SPOC's PDC takes out itself, and the bits that eleanor and QLP add for bad frames.
    private static final long TESS_FULL_FRAME = 2048 | 4096 | 1 << 17 | 1 << 18 | 1 << 29 | 1 << 30;

    private static final String FLAGGED = "quality flag";

    private QualityFlags() {}

    static void apply(Table table, Column flux, @Nullable Mission mission, Ledger ledger) {
        Column quality = ColumnNames.first(table, ColumnNames.QUALITY);
        if (quality != null) {
            long[] flags = flags(quality, table.rows());
            long mask = mask(flux, mission);
            long marked = Arrays.stream(flags).filter(flag -> flag != 0).count();
            if (mission == null && 2 * marked > flags.length) {
                ledger.note(quality.label() + " was ignored: most rows have a value, and its meaning is unknown.");
            } else {
                ledger.drop(FLAGGED, row -> (flags[row] & mask) != 0);
            }
        }
        for (Column column : ColumnNames.all(table, ColumnNames.NONZERO_IS_BAD)) {
            ledger.drop(column.key().equals("moving") ? "thruster firing" : FLAGGED, row -> column.number(row) > 0);
        }
        if (!ColumnNames.is(flux, ColumnNames.APERTURES)) return;
        // CDIPS and HAT grade each aperture's measurement, with G for good.
        for (Column grade : ColumnNames.all(table, ColumnNames.APERTURE_QUALITY)) {
            if (grade.key().endsWith(flux.key().substring(3))) {
                ledger.drop(FLAGGED, row -> !"G".equals(grade.text(row)) && grade.number(row) != 0);
            }
        }
    }

    private static long mask(Column flux, @Nullable Mission mission) {
        if (mission == null) return -1;
        if (mission != Mission.TESS) return KEPLER | EVEREST;
        return flux.key().matches("pdc.*|flux") ? TESS : TESS | TESS_FULL_FRAME;
    }

    /// Kepler's files ask for their flags to be shown in binary, and astropy obeys when it writes them as text: 128
    /// becomes 10000000. No real set of flags is made of the digits 0 and 1 alone.
    private static long[] flags(Column quality, int rows) {
        long[] flags = new long[rows];
        long[] asBinary = new long[rows];
        boolean binary = true;
        for (int row = 0; row < rows; row++) {
            double number = quality.number(row);
            // ASAS-SN writes G or B.
            if (Double.isNaN(number) && quality.text(row).matches("(?i)b|bad")) number = 1;
            if (number == 0 || !Double.isFinite(number)) continue;
            flags[row] = (long) number;
            if (!binary) continue;
            String digits = quality.text(row);
            if (!digits.matches("\\d+")) {
                digits = BigDecimal.valueOf(number).toBigInteger().toString();
            }
            binary = digits.matches("[01]{1,62}");
            if (binary) asBinary[row] = Long.parseLong(digits, 2);
        }
        return binary ? asBinary : flags;
    }
}
