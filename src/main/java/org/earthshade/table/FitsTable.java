package org.earthshade.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import nom.tam.fits.BinaryTable;
import nom.tam.fits.Header;
import nom.tam.fits.HeaderCard;
import nom.tam.util.FitsInputStream;
import org.earthshade.input.InputException;

/// The first table of a FITS file, with the cards of its own header and the primary one. The library reads the headers
/// and the columns' layout; cells are decoded only when asked for, since few of a mission's columns ever are.
final class FitsTable {
    /// The library logs each oddity of a header that it goes on to read well. Loggers are held weakly, hence a field.
    private static final Logger LIBRARY_LOG = Logger.getLogger("nom.tam");

    private static final int MOST_EXTENSIONS = 100;

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    private FitsTable() {}

    static Table read(InputFile file, Selection selection) throws IOException {
        try (FitsInputStream in = new FitsInputStream(file.open())) {
            Header primary = Header.readHeader(in);
            if (primary == null) throw new EOFException();
            Header header = primary;
            boolean hasData = false;
            for (int i = 0; header != null && i < MOST_EXTENSIONS; i++) {
                String kind = header.getStringValue("XTENSION", "").strip();
                if (kind.endsWith("TABLE")) {
                    TableBuilder table = new TableBuilder(file.name(), "FITS", selection);
                    copyCards(header, table);
                    copyCards(primary, table);
                    return kind.equals("TABLE") ? ascii(table, header, in) : binary(table, header, in);
                }
                hasData |= header.getDataSize() > 0;
                in.skipAllBytes(header.getDataSize());
                header = Header.readHeader(in);
            }
            if (!hasData) throw new EOFException();
        }
        throw new NotATableException(file.name()
                + " is a FITS file with no table in it, such as an image. Measure the star's brightness in the images"
                + " first (with AstroImageJ or lightkurve, say) and send that table.");
    }

    private static void copyCards(Header header, TableBuilder table) {
        for (var cards = header.iterator(); cards.hasNext(); ) {
            HeaderCard card = cards.next();
            if (card.isKeyValuePair() && card.getValue() != null) table.keyword(card.getKey(), card.getValue());
        }
    }

    private static List<Heading> headings(String file, Header header) {
        int count = header.getIntValue("TFIELDS", 0);
        Limits.checkColumns(file, count);
        List<Heading> headings = new ArrayList<>();
        for (int n = 1; n <= count; n++) {
            headings.add(new Heading(header.getStringValue("TTYPE" + n, ""), header.getStringValue("TUNIT" + n, "")));
        }
        return headings;
    }

    private static byte[] data(String file, Header header, FitsInputStream in) throws IOException {
        long rows = header.getLongValue("NAXIS2", -1);
        long width = header.getLongValue("NAXIS1", -1);
        if (rows < 0 || width <= 0) throw damaged(file);
        Limits.checkRows(file, rows);
        Limits.checkTable(file, Math.multiplyExact(rows, width));
        byte[] data = new byte[(int) (rows * width)];
        if (in.readNBytes(data, 0, data.length) < data.length) throw new EOFException();
        return data;
    }

    private static Table binary(TableBuilder table, Header header, FitsInputStream in) throws IOException {
        List<Heading> headings = headings(table.file(), header);
        ByteBuffer data = ByteBuffer.wrap(data(table.file(), header, in));
        int width = header.getIntValue("NAXIS1");
        List<Column.Cells> columns = new ArrayList<>();
        long offset = 0;
        for (int n = 1; n <= headings.size(); n++) {
            BinaryTable.ColumnDesc layout = BinaryTable.getDescriptor(header, n - 1);
            String form = header.getStringValue("TFORM" + n, "").strip();
            char type = layout.isVariableSize() || !(layout.isString() || layout.getElementCount() == 1)
                    ? BinaryCells.ARRAY
                    : form.replaceFirst("^\\d*", "").charAt(0);
            columns.add(new BinaryCells(
                    data,
                    width,
                    (int) offset,
                    layout.rowLen(),
                    type,
                    header.getDoubleValue("TSCAL" + n, 1),
                    header.getDoubleValue("TZERO" + n, 0),
                    header.getLongValue("TNULL" + n, Long.MIN_VALUE)));
            offset += layout.rowLen();
        }
        if (offset != width) throw damaged(table.file());
        return table.table(headings, header.getIntValue("NAXIS2"), columns::get);
    }

    private static Table ascii(TableBuilder table, Header header, FitsInputStream in) throws IOException {
        List<Heading> headings = headings(table.file(), header);
        String data = new String(data(table.file(), header, in), ISO_8859_1);
        int width = header.getIntValue("NAXIS1");
        int[] starts = new int[headings.size()];
        int[] lengths = new int[headings.size()];
        for (int i = 0; i < starts.length; i++) {
            starts[i] = header.getIntValue("TBCOL" + (i + 1)) - 1;
            lengths[i] = Integer.parseInt(
                    header.getStringValue("TFORM" + (i + 1), "").replaceAll("^\\D+|[. ].*", ""));
        }
        table.start(headings, NumberStyle.POINT);
        for (int at = 0; at < data.length(); at += width) {
            List<String> cells = new ArrayList<>();
            for (int i = 0; i < starts.length; i++) {
                cells.add(data.substring(at + starts[i], at + starts[i] + lengths[i])
                        .strip());
            }
            table.add(new Row(at / width + 1, cells), false);
        }
        return table.build();
    }

    private static InputException damaged(String file) {
        return new InputException(
                file + " is damaged: its FITS header does not describe its table. Download it again.");
    }

    /// FITS Standard 4.0, section 7.3.3.
    private record BinaryCells(
            ByteBuffer data, int width, int offset, int length, char type, double scale, double zero, long blank)
            implements Column.Cells {
        static final char ARRAY = '*';

        @Override
        public double number(int row) {
            int at = row * width + offset;
            return switch (type) {
                case 'D' -> zero + scale * data.getDouble(at);
                case 'E' -> zero + scale * data.getFloat(at);
                case 'K' -> integer(data.getLong(at));
                case 'J' -> integer(data.getInt(at));
                case 'I' -> integer(data.getShort(at));
                case 'B' -> integer(Byte.toUnsignedInt(data.get(at)));
                case 'L' -> data.get(at) == 'T' ? 1 : 0;
                case 'A' -> NumberStyle.POINT.parse(text(row));
                default -> Double.NaN;
            };
        }

        private double integer(long stored) {
            return stored == blank ? Double.NaN : zero + scale * stored;
        }

        @Override
        public String text(int row) {
            if (type == 'A') {
                String text = new String(data.array(), row * width + offset, length, ISO_8859_1).trim();
                return NumberStyle.isMissing(text) ? "" : text;
            }
            double number = number(row);
            if (Double.isNaN(number)) return "";
            if (type == 'E') return Float.toString((float) number);
            return type != 'D' && number == (long) number ? Long.toString((long) number) : Double.toString(number);
        }

        @Override
        public boolean isArray() {
            return type == ARRAY;
        }
    }
}
