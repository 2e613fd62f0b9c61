package org.earthshade.lightcurve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.earthshade.astro.Robust;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.AmbiguousFileException.Preview;
import org.earthshade.lightcurve.Observation.Mission;
import org.earthshade.table.Column;
import org.earthshade.table.NotATableException;
import org.earthshade.table.Table;

/// Makes a light curve of one table, whatever format it came from.
final class TableReader {
    private final Table table;
    private final ReadOptions options;
    private final Ledger ledger;

    private TableReader(Table table, ReadOptions options, Ledger ledger) {
        this.table = table;
        this.options = options;
        this.ledger = ledger;
    }

    static FileCurve read(Table table, ReadOptions options) {
        if (table.rows() == 0) throw new NotATableException(table.file() + " holds no rows of data.");
        Ledger ledger = new Ledger(table.rows());
        return new TableReader(MissionLayout.named(table, ledger), options, ledger).read();
    }

    private FileCurve read() {
        ColumnChoice columns = ColumnChoice.of(table, options, ledger);
        dropRagged(columns.time());
        TimeAxis time = TimeAxis.of(table, columns.time(), HeaderFacts.mission(table), options, ledger);
        double[] values = Brightness.values(table, columns.flux(), ledger);
        dropMissing(columns.time(), time.days(), "time");
        Mission mission = time.mission();
        QualityFlags.apply(table, columns.flux(), mission, ledger);
        dropMissing(columns.flux(), values, "flux");
        if (options.filter() != null) Groups.keepFilter(table, options.filter(), ledger);

        Samples all = new Samples(
                time.days(), values, centroid(ColumnNames.CENTROID_COLUMN), centroid(ColumnNames.CENTROID_ROW));
        FluxUnit unit = options.fluxUnit() != null
                ? options.fluxUnit()
                : Brightness.unit(table, columns.flux(), all.pick(usableRows()).flux(), ledger);
        Brightness.dropPlaceholders(table, values, unit, ledger);
        int[] rows = usableRows();
        if (!options.sameStar()) Groups.requireOneStar(table, rows);

        List<Samples> pieces = new ArrayList<>();
        for (int[] group : Groups.of(table, rows, ledger)) pieces.addAll(normalised(all.pick(group), unit));
        if (pieces.isEmpty()) throw nothingLeft();
        pieces = interleaved(pieces);
        Crowding crowding = Crowding.of(table, columns.flux());
        if (options.targetFluxShare() != null) crowding = crowding.undo(options.targetFluxShare(), pieces, ledger);
        return new FileCurve(
                pieces,
                Preview.of(table),
                table.format(),
                columns.time().label(),
                columns.flux().label(),
                unit,
                time.system(),
                HeaderFacts.target(table),
                HeaderFacts.star(table),
                crowding,
                ledger);
    }

    /// In a row with too few or too many cells, any may be in the wrong column. Where most rows are so, it is the
    /// header
    /// that is short or long, unless whole numbers show that decimal commas have been taken for separators.
    private void dropRagged(Column time) {
        List<Table.Ragged> ragged = table.raggedRows();
        if (ragged.isEmpty()) return;
        Table.Ragged first = ragged.getFirst();
        boolean most = 2 * ragged.size() > table.rows();
        int usual = most ? ragged.get(ragged.size() / 2).cells() : -1;
        if (usual > table.columns().size()
                && Arrays.stream(Samples.few(time.numbers())).allMatch(value -> value == Math.rint(value))) {
            throw new InputException(("%s, line %d has %d cells under %d column names. If its numbers have decimal"
                            + " commas, save it with semicolons between the cells; otherwise name every column.")
                    .formatted(
                            table.file(),
                            table.line(first.row()),
                            first.cells(),
                            table.columns().size()));
        }
        Table.Ragged last = ragged.getLast();
        if (last.row() == table.rows() - 1
                && last.cells() < (most ? usual : table.columns().size())) {
            ledger.warn("Its last row is cut short, so the file may be truncated.");
        }
        BitSet odd = new BitSet();
        ragged.stream().filter(row -> row.cells() != usual).forEach(row -> odd.set(row.row()));
        ledger.drop("wrong number of cells", odd::get);
    }

    private void dropMissing(Column column, double[] values, String what) {
        int before = ledger.rowsUsed();
        ledger.drop(
                "unreadable " + what,
                row -> Double.isNaN(values[row]) && Double.isNaN(column.number(row)) && !column.isMissing(row));
        int unreadable = before - ledger.rowsUsed();
        if (20L * unreadable > table.rows()) {
            int row = 0;
            while (!Double.isNaN(values[row]) || column.isMissing(row)) row++;
            String problem = "%d values of %s are not numbers, such as \"%.40s\" in line %d."
                    .formatted(unreadable, column.label(), column.text(row), table.line(row));
            if (2 * unreadable > table.rows()) throw new InputException(table.file() + ": " + problem);
            ledger.warn(problem + " Those rows were left out.");
        }
        ledger.drop("no " + what, row -> !Double.isFinite(values[row]));
    }

    private int[] usableRows() {
        int[] rows = ledger.keptRows();
        if (rows.length == 0) throw nothingLeft();
        return rows;
    }

    private InputException nothingLeft() {
        return new NotATableException("%s has no usable rows (%s).".formatted(table.file(), ledger.summary()));
    }

    /// Empty unless the file has both coordinates.
    private float[] centroid(List<Pattern> names) {
        Column column = ColumnNames.first(table, names);
        boolean paired = ColumnNames.first(table, ColumnNames.CENTROID_COLUMN) != null
                && ColumnNames.first(table, ColumnNames.CENTROID_ROW) != null;
        if (column == null || !paired) return new float[0];
        float[] pixels = new float[table.rows()];
        for (int row = 0; row < pixels.length; row++) pixels[row] = (float) column.number(row);
        return pixels;
    }

    private List<Samples> normalised(Samples group, FluxUnit unit) {
        if (unit != FluxUnit.FLUX) unit.toFlux(group.flux(), Robust.median(group.flux()));
        Samples ordered = ordered(group);
        if (5L * ordered.size() < 4L * group.size()) {
            ledger.warn("Many rows share their time with another, and were averaged. If the times were rounded when the"
                    + " file was saved, save it again with more digits.");
        }
        boolean whole = HeaderFacts.isOneVisit(table, ordered.spanDays());
        List<Samples> pieces = new ArrayList<>();
        for (Samples piece : whole ? List.of(ordered) : Pieces.split(ordered)) {
            double level = Pieces.level(piece);
            double[] flux = piece.flux();
            for (int i = 0; i < flux.length; i++) flux[i] /= level;
            Samples finite = piece.where(i -> level > 0 && Math.abs(flux[i]) < Float.MAX_VALUE);
            ledger.count(level > 0 ? "impossible flux" : "no positive flux level", piece.size() - finite.size());
            if (finite.size() > 0) pieces.add(finite);
        }
        if (pieces.size() > 1) {
            ledger.note("The level, cadence or noise changes across gaps, so %d parts were normalised separately."
                    .formatted(pieces.size()));
        }
        return pieces;
    }

    /// Filters that take turns through the same nights are separate measurements, so they are merged and all kept.
    private List<Samples> interleaved(List<Samples> pieces) {
        pieces.sort(Comparator.comparingDouble(piece -> piece.timeDays()[0]));
        List<Samples> merged = new ArrayList<>();
        for (int from = 0, to = 0; from < pieces.size(); from = to) {
            double end = pieces.get(from).timeDays()[0];
            for (; to < pieces.size() && pieces.get(to).timeDays()[0] <= end; to++) {
                end = Math.max(end, pieces.get(to).timeDays()[pieces.get(to).size() - 1]);
            }
            merged.add(ordered(Samples.join(pieces.subList(from, to))));
        }
        return merged;
    }

    private Samples ordered(Samples samples) {
        Samples ordered = samples.ordered();
        ledger.count("repeated time, averaged", samples.size() - ordered.size());
        return ordered;
    }
}
