package org.earthshade.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.ecsv.EcsvTableBuilder;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.TableSink;
import uk.ac.starlink.table.formats.IpacTableBuilder;
import uk.ac.starlink.votable.VOTableBuilder;

/// ECSV, IPAC and VOTable, which the Starlink table library streams into a table of ours.
final class StilTable implements TableSink {
    /// Loggers are held weakly, hence a field.
    private static final Logger LIBRARY_LOG = Logger.getLogger("uk.ac.starlink");

    private static final int IPAC_HEADER_BYTES = 1 << 20;
    private static final Pattern IPAC_NAMES_AND_TYPES = Pattern.compile("(?m)^\\|.*\\R(\\|.*)");
    private static final Pattern SINGLE_PRECISION = Pattern.compile("(?i)\\b[rf][a-z]*");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    private final TableBuilder table;
    private int rows;

    private StilTable(TableBuilder table) {
        this.table = table;
    }

    static Table ecsv(InputFile file, Selection selection) throws IOException {
        try (InputStream in = text(file)) {
            return read(in, new TableBuilder(file.name(), "ECSV", selection), new EcsvTableBuilder());
        }
    }

    static Table ipac(InputFile file, Selection selection) throws IOException {
        try (InputStream in = text(file)) {
            return read(widened(in), new TableBuilder(file.name(), "IPAC table", selection), new IpacTableBuilder());
        }
    }

    static Table voTable(InputFile file, Selection selection) throws IOException {
        VoTableGuard.check(file);
        try (InputStream in = file.open()) {
            return read(in, new TableBuilder(file.name(), "VOTable", selection), new VOTableBuilder());
        } catch (OutOfMemoryError absurdLength) {
            // The library allocates whatever length a binary cell claims, before it reads the cell.
            throw new IOException("a cell claims an impossible length", absurdLength);
        }
    }

    private static Table read(InputStream in, TableBuilder table, uk.ac.starlink.table.TableBuilder reader)
            throws IOException {
        reader.streamStarTable(in, new StilTable(table), null);
        return table.build();
    }

    private static InputStream text(InputFile file) throws IOException {
        return BOMInputStream.builder().setInputStream(file.open()).get();
    }

    /// The library reads IPAC's "real" in single precision, which would round a Julian date to six hours, and the
    /// Exoplanet Archive declares its times so. This declares them "d", for double, in a field of the same width.
    private static InputStream widened(InputStream ipac) throws IOException {
        String head = new String(ipac.readNBytes(IPAC_HEADER_BYTES), ISO_8859_1);
        Matcher header = IPAC_NAMES_AND_TYPES.matcher(head);
        if (header.find()) {
            String types = SINGLE_PRECISION
                    .matcher(header.group(1))
                    .replaceAll(type -> " ".repeat(type.group().length() - 1) + "d");
            head = head.substring(0, header.start(1)) + types + head.substring(header.end(1));
        }
        return new SequenceInputStream(new ByteArrayInputStream(head.getBytes(ISO_8859_1)), ipac);
    }

    @Override
    public void acceptMetadata(StarTable outline) {
        for (DescribedValue parameter : outline.getParameters()) {
            table.keyword(parameter.getInfo().getName(), text(parameter.getValue()));
        }
        List<Heading> headings = new ArrayList<>();
        for (int i = 0; i < outline.getColumnCount(); i++) {
            ColumnInfo column = outline.getColumnInfo(i);
            headings.add(new Heading(text(column.getName()), text(column.getUnitString())));
            // A VOTable's TIMESYS element arrives as attributes of the column that refers to it.
            for (DescribedValue extra : column.getAuxData()) {
                table.keyword(extra.getInfo().getName(), text(extra.getValue()));
            }
        }
        table.start(headings, NumberStyle.POINT);
    }

    @Override
    public void acceptRow(Object[] row) {
        List<String> cells = new ArrayList<>(row.length);
        for (Object cell : row) cells.add(text(cell));
        table.add(new Row(++rows, cells), false);
    }

    @Override
    public void endRows() {
        // The caller builds the table.
    }

    private static String text(@Nullable Object value) {
        return value != null && value.getClass().isArray()
                ? ""
                : Objects.toString(value, "").strip();
    }
}
