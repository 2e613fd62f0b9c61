package org.earthshade.web.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.analysis.SensitivityMap;
import org.earthshade.web.site.Numbers;
import org.jspecify.annotations.Nullable;

/// A sensitivity map as a shaded table, with the largest planets on top.
record SensitivityView(SensitivityMap map, List<Column> columns, List<Row> rows) {
    private static final int SHADES = 5;

    /// @param inZone whether the column's range of periods overlaps the habitable zone
    record Column(String periodDays, boolean inZone) {}

    record Row(@Nullable String radiusEarths, String depthPpm, List<Cell> cells) {}

    record Cell(long percent, long shade, boolean inZone) {}

    static SensitivityView of(SensitivityMap map) {
        double[] periods = map.periodsDays();
        double halfStep = periods.length < 2 ? 1 : Math.sqrt(periods[1] / periods[0]);
        List<Column> columns = Arrays.stream(periods)
                .mapToObj(days -> new Column(
                        Numbers.sig(days, 2),
                        map.zoneInnerDays() instanceof Double inner
                                && map.zoneOuterDays() instanceof Double outer
                                && days * halfStep > inner
                                && days / halfStep < outer))
                .toList();
        List<Row> rows = IntStream.range(0, map.depthsPpm().length)
                .mapToObj(row -> new Row(
                        map.radiiEarths() instanceof double[] radii ? Numbers.sig(radii[row], 2) : null,
                        Numbers.sig(map.depthsPpm()[row], 2),
                        IntStream.range(0, periods.length)
                                .mapToObj(column -> cell(map.recovered()[row][column], columns.get(column)))
                                .toList()))
                .toList();
        return new SensitivityView(map, columns, rows.reversed());
    }

    public boolean hasZone() {
        return columns.stream().anyMatch(Column::inZone);
    }

    private static Cell cell(double recovered, Column column) {
        return new Cell(Math.round(100 * recovered), Math.round(SHADES * recovered), column.inZone());
    }
}
