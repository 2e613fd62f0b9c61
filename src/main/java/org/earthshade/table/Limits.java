package org.earthshade.table;

import java.util.Locale;
import org.earthshade.input.InputException;

/// How much is read before a file is refused. A year of 20-second TESS data is 1.6 million rows in 14 files: 170 MB as
/// FITS and 370 MB as the widest usual CSV.
public final class Limits {
    /// Of one table, and of all the files of one star together.
    public static final int ROWS = 3_000_000;

    public static final int COLUMNS = 5_000;

    /// Of all the files read together, counting those inside archives.
    public static final int FILES = 2_000;

    /// Of all the files read together, once unpacked.
    public static final long UNPACKED_BYTES = 1_000_000_000;

    /// Of the cells of one table that are held in memory.
    static final long TABLE_BYTES = 400_000_000;

    private Limits() {}

    public static void checkRows(String what, long rows) {
        check(rows, ROWS, "%s has more than %,d rows, the limit. Bin the data or split it by time.", what);
    }

    static void checkColumns(String file, long columns) {
        check(columns, COLUMNS, "%s has more than %,d columns, the limit. Each measurement needs its own row.", file);
    }

    static void checkFiles(String file, long files) {
        check(files, FILES, "With %s there are more than %,d files, the limit. Send fewer at a time.", file);
    }

    static void checkUnpacked(String file, long bytes) {
        check(bytes, UNPACKED_BYTES, "With %s the data unpack to more than %,d bytes, the limit. Send less.", file);
    }

    static void checkTable(String file, long bytes) {
        check(bytes, TABLE_BYTES, "The table in %s needs more than %,d bytes, the limit. Save fewer columns.", file);
    }

    private static void check(long amount, long limit, String message, String file) {
        if (amount > limit) throw new LimitException(String.format(Locale.ROOT, message, file, limit));
    }

    /// Unlike a fault in one file, this ends the reading of all of them.
    public static final class LimitException extends InputException {
        private static final long serialVersionUID = 1;

        LimitException(String message) {
            super(message);
        }
    }
}
