package org.earthshade.table;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipException;
import org.earthshade.input.InputException;

/// Reads a table in any supported format. Whatever is wrong with a file ends in an [InputException] that names it.
public final class Tables {
    private static final String FORMATS = "Send a table as CSV or other text, FITS, ECSV, IPAC, VOTable or xlsx.";

    private Tables() {}

    /// The one table in a file, which may be gzipped or lie alone in a zip or tar archive.
    public static Table read(Path file) {
        return read(file, Inputs.nameOf(file));
    }

    /// @param name what messages call the file, where that is not its name on disk
    public static Table read(Path file, String name) {
        List<Table> tables = new ArrayList<>();
        new Inputs(input -> {
                    if (!tables.isEmpty()) {
                        throw new InputException(name + " holds several files. Send the one with the table.");
                    }
                    tables.add(read(input, Selection.ALL));
                })
                .visit(file, name);
        if (tables.isEmpty()) throw new InputException(name + " holds no files.");
        return tables.getFirst();
    }

    /// The table in one of the files that [Inputs] finds.
    public static Table read(InputFile file, Selection selection) {
        String name = file.name();
        try {
            return switch (Format.of(file)) {
                case FITS -> FitsTable.read(file, selection);
                case ECSV -> StilTable.ecsv(withinRowLimit(file), selection);
                case IPAC -> StilTable.ipac(withinRowLimit(file), selection);
                case VOTABLE -> StilTable.voTable(file, selection);
                case ZIP -> Workbook.read(file, selection);
                case TEXT -> DelimitedText.read(withinRowLimit(file), selection);
                case EMPTY -> throw new InputException(name + " is empty.");
                case OLD_EXCEL ->
                    throw new InputException(name + " is in the old Excel format. Save it as xlsx or CSV.");
                case WEB_PAGE ->
                    throw new NotATableException(name + " is a web page or other XML, not a table. If it was"
                            + " downloaded, the site may have sent an error page instead. " + FORMATS);
                case BINARY, TAR, GZIP -> throw new NotATableException(name + " is not a table. " + FORMATS);
            };
        } catch (IOException | RuntimeException failure) {
            throw explained(name, failure);
        }
    }

    /// Counting line ends is many times faster than reading cells, so a file that is too long is refused at once.
    private static InputFile withinRowLimit(InputFile file) throws IOException {
        if (file.size() < 4L * Limits.ROWS) return file;
        byte[] buffer = new byte[1 << 16];
        long lines = 0;
        boolean afterEnd = true;
        try (InputStream in = file.open()) {
            for (int count; (count = in.read(buffer)) > 0; ) {
                for (int i = 0; i < count; i++) {
                    boolean end = buffer[i] == '\n' || buffer[i] == '\r' || (buffer[i] == 0 && afterEnd);
                    if (end && !afterEnd) lines++;
                    afterEnd = end;
                }
                Limits.checkRows(file.name(), lines - Layout.MOST_LEADING_ROWS);
            }
        }
        return file;
    }

    /// The libraries report a damaged file with exceptions of many kinds, some wrapped around ours.
    static InputException explained(String file, Exception failure) {
        Throwable root = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            root = cause;
            String problem = switch (cause) {
                case NoSuchFileException _ -> " does not exist.";
                case AccessDeniedException _ -> " cannot be opened: permission is denied.";
                case FileSystemException _ -> " cannot be opened.";
                case EOFException _ -> " is truncated: it ends in the middle of its data. Download it again.";
                case ZipException _ -> " is damaged or truncated: it cannot be unpacked. Download it again.";
                default -> null;
            };
            if (cause instanceof InputException ours) return ours;
            if (problem != null) return new InputException(file + problem, failure);
        }
        // The JDK's own unchecked exceptions speak of indexes and classes, which mean nothing to a user.
        boolean telling = root instanceof IOException
                || root instanceof NumberFormatException
                || !root.getClass().getName().startsWith("java.");
        String detail = telling && root.getMessage() != null
                ? root.getMessage()
                        .lines()
                        .findFirst()
                        .filter(line -> !line.matches(".*(java\\.|Exception).*"))
                        .map(line -> " (%.160s)".formatted(line))
                        .orElse("")
                : "";
        return new InputException(file + " is damaged or truncated" + detail + ". Download or save it again.", failure);
    }
}
