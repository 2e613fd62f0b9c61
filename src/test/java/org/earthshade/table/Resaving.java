package org.earthshade.table;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import uk.ac.starlink.ecsv.EcsvTableWriter;
import uk.ac.starlink.fits.FitsTableWriter;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTableWriter;
import uk.ac.starlink.table.formats.IpacTableWriter;
import uk.ac.starlink.votable.DataFormat;
import uk.ac.starlink.votable.VOTableWriter;

/// The ways in which one table gets saved. Each takes a clean CSV with a header and no quotes.
public enum Resaving {
    CLEAN(text(csv -> csv)),
    SEMICOLONS(text(csv -> csv.replace(',', ';'))),
    TABS(text(csv -> csv.replace(',', '\t'))),
    BARS(text(csv -> csv.replace(',', '|'))),
    ALIGNED_SPACES(text(csv -> cells(csv, " ", cell -> "%22s".formatted(spaceSafe(cell))))),
    DECIMAL_COMMAS(text(csv -> cells(csv, ";", Resaving::decimalComma))),
    DECIMAL_COMMAS_AND_TABS(text(csv -> cells(csv, "\t", Resaving::decimalComma))),
    DECIMAL_COMMAS_AND_SPACES(text(csv -> cells(csv, " ", cell -> spaceSafe(decimalComma(cell))))),
    DECIMAL_COMMAS_IN_QUOTES(text(csv -> cells(csv, ",", cell -> '"' + decimalComma(cell) + '"'))),
    UPPER_CASE_HEADER(text(csv -> header(csv, line -> line.toUpperCase(Locale.ROOT)))),
    SPACES_AROUND_CELLS(text(csv -> cells(csv, ",", cell -> "  " + cell + " "))),
    SPACES_AROUND_QUOTES(text(csv -> cells(csv, ", ", cell -> '"' + cell + '"'))),
    BYTE_ORDER_MARK(text(csv -> "\uFEFF" + csv)),
    EXCEL_UNICODE_TEXT(csv -> ("\uFEFF" + csv.replace(',', '\t').replace("\n", "\r\n")).getBytes(UTF_16LE)),
    WINDOWS_LINE_ENDS(text(csv -> csv.replace("\n", "\r\n"))),
    OLD_MAC_LINE_ENDS(text(csv -> csv.replace('\n', '\r'))),
    NO_LAST_LINE_END(text(String::stripTrailing)),
    EMPTY_ROWS(text(csv -> "\n\n" + csv.replace("\n", "\n\n") + ",,\n,,\n")),
    EMPTY_COLUMNS(text(csv -> csv.replace("\n", ",,\n"))),
    TITLE(text(csv -> "My data, second try\nSaved on,2024\n\n" + csv)),
    PADDED_TITLE(text(csv -> "Time and flux of planets,,\n,,\n" + csv)),
    COMMENTS(text(csv -> "# a 5\" telescope\n" + csv + "# the end\n")),
    COMMENTED_HEADER(text(csv -> "# notes\n# " + csv)),
    EXCEL_SEPARATOR_LINE(text(csv -> "sep=;\n" + csv.replace(',', ';'))),
    QUOTED_NULLS(text(csv -> cells(csv, ",", cell -> '"' + (cell.isEmpty() ? "NULL" : cell) + '"'))),
    NOT_AVAILABLE(text(csv -> cells(csv, ",", cell -> cell.isEmpty() ? "#N/A" : cell))),
    GZIP(csv -> gzip(csv.getBytes(UTF_8))),
    GZIP_TWICE(csv -> gzip(gzip(csv.getBytes(UTF_8)))),
    ZIP(csv -> zip(Map.of("a/data.csv", csv.getBytes(UTF_8), "__MACOSX/a/._data.csv", new byte[9]))),
    TAR_GZIP(csv -> gzip(tar(Map.of("./a/data.csv", csv.getBytes(UTF_8))))),
    XLSX(Resaving::xlsx),
    ECSV(csv -> starlink(csv, EcsvTableWriter.SPACE_WRITER)),
    IPAC(csv -> starlink(csv, new IpacTableWriter())),
    FITS(csv -> starlink(csv, new FitsTableWriter())),
    ASCII_FITS(Resaving::asciiFits),
    VOTABLE(csv -> starlink(csv, new VOTableWriter())),
    BINARY_VOTABLE(csv -> starlink(csv, new VOTableWriter(DataFormat.BINARY2, true)));

    private static final String NUMBER = "-?\\d+(\\.\\d+)?(E-?\\d+)?";

    private final Function<String, byte[]> save;

    Resaving(Function<String, byte[]> save) {
        this.save = save;
    }

    public byte[] save(String csv) {
        return save.apply(csv);
    }

    private interface Writing {
        void to(OutputStream out) throws IOException;
    }

    private static byte[] bytes(Writing writing) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            writing.to(out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return out.toByteArray();
    }

    public static byte[] gzip(byte[] content) {
        return bytes(out -> {
            try (OutputStream gzip = new GZIPOutputStream(out)) {
                gzip.write(content);
            }
        });
    }

    public static byte[] zip(Map<String, byte[]> files) {
        return bytes(out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                for (var file : new TreeMap<>(files).entrySet()) {
                    ZipEntry entry = new ZipEntry(file.getKey());
                    entry.setTime(1_000_000_000_000L);
                    zip.putNextEntry(entry);
                    zip.write(file.getValue());
                }
            }
        });
    }

    public static byte[] tar(Map<String, byte[]> files) {
        return bytes(out -> {
            try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
                for (var file : new TreeMap<>(files).entrySet()) {
                    TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                    entry.setSize(file.getValue().length);
                    entry.setModTime(0);
                    tar.putArchiveEntry(entry);
                    tar.write(file.getValue());
                    tar.closeArchiveEntry();
                }
            }
        });
    }

    private static Function<String, byte[]> text(UnaryOperator<String> change) {
        return csv -> change.apply(csv).getBytes(UTF_8);
    }

    private static String header(String csv, UnaryOperator<String> change) {
        int end = csv.indexOf('\n');
        return change.apply(csv.substring(0, end)) + csv.substring(end);
    }

    private static List<List<String>> rows(String csv) {
        return csv.lines().map(line -> List.of(line.split(",", -1))).toList();
    }

    private static String cells(String csv, String separator, UnaryOperator<String> change) {
        return rows(csv).stream()
                .map(row -> row.stream().map(change).collect(Collectors.joining(separator, "", "\n")))
                .collect(Collectors.joining());
    }

    private static String decimalComma(String cell) {
        return cell.matches(NUMBER) ? cell.replace('.', ',') : cell;
    }

    private static String spaceSafe(String cell) {
        if (cell.isEmpty()) return "nan";
        return cell.contains(" ") ? '"' + cell + '"' : cell;
    }

    private static byte[] starlink(String csv, StarTableWriter writer) {
        List<List<String>> rows = rows(csv);
        ColumnInfo[] columns = new ColumnInfo[rows.getFirst().size()];
        for (int i = 0; i < columns.length; i++) {
            Class<?> type = rows.get(1).get(i).matches(NUMBER) ? Double.class : String.class;
            columns[i] = new ColumnInfo(rows.getFirst().get(i), type, null);
        }
        RowListStarTable table = new RowListStarTable(columns);
        for (List<String> row : rows.subList(1, rows.size())) {
            table.addRow(row.stream()
                    .map(cell -> cell.isEmpty() ? null : cell.matches(NUMBER) ? (Object) Double.valueOf(cell) : cell)
                    .toArray());
        }
        return bytes(out -> writer.writeStarTable(table, out));
    }

    private static byte[] asciiFits(String csv) {
        List<List<String>> rows = rows(csv);
        int columns = rows.getFirst().size();
        int width = 24;
        List<String> cards = new ArrayList<>(List.of("XTENSION='TABLE   '", "BITPIX=8", "NAXIS=2"));
        cards.addAll(List.of(
                "NAXIS1=" + columns * width,
                "NAXIS2=" + (rows.size() - 1),
                "PCOUNT=0",
                "GCOUNT=1",
                "TFIELDS=" + columns));
        for (int n = 1; n <= columns; n++) {
            cards.add("TTYPE%d='%s'".formatted(n, rows.getFirst().get(n - 1)));
            cards.add("TFORM%d='%s'".formatted(n, rows.get(1).get(n - 1).matches(NUMBER) ? "F24.9" : "A24"));
            cards.add("TBCOL%d=%d".formatted(n, 1 + (n - 1) * width));
        }
        String data = rows.stream()
                .skip(1)
                .flatMap(List::stream)
                .map("%24s"::formatted)
                .collect(Collectors.joining());
        return (fitsHeader(List.of("SIMPLE=T", "BITPIX=8", "NAXIS=0", "EXTEND=T")) + fitsHeader(cards) + block(data))
                .getBytes(UTF_8);
    }

    private static String fitsHeader(List<String> cards) {
        return block(cards.stream()
                .map(card -> "%-8s= %-70s".formatted((Object[]) card.split("=")))
                .collect(Collectors.joining("", "", "END")));
    }

    private static String block(String text) {
        return text + " ".repeat(Math.floorMod(-text.length(), 2880));
    }

    private static byte[] xlsx(String csv) {
        return bytes(out -> {
            try (var book = new org.dhatim.fastexcel.Workbook(out, "test", "1.0")) {
                book.newWorksheet("Notes").value(0, 0, "The data are on the next sheet.");
                var sheet = book.newWorksheet("Data");
                List<List<String>> rows = new ArrayList<>(rows(csv));
                for (int row = 0; row < rows.size(); row++) {
                    for (int column = 0; column < rows.get(row).size(); column++) {
                        String cell = rows.get(row).get(column);
                        if (cell.matches(NUMBER)) sheet.value(row, column, Double.valueOf(cell));
                        else if (cell.matches("\\d{4}-.*T.*")) {
                            sheet.value(row, column, LocalDateTime.parse(cell));
                            sheet.style(row, column).format("dd/mm/yyyy hh:mm").set();
                        } else if (!cell.isEmpty()) {
                            sheet.value(row, column, cell);
                        }
                    }
                }
            }
        });
    }
}
