package org.earthshade.training.candidate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Observations;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.earthshade.table.Tables;
import org.earthshade.training.ProjectFolders;

/// A real star of the public data, with the signals that catalogs list for it.
///
/// @param fold the group of stars that is held out together
public record KnownStar(String folder, int fold, List<Known> signals) {
    public static final int FOLDS = 5;

    /// A row of truth.csv. Numbers that it lacks are NaN.
    public record Known(
            String name,
            String kind,
            double periodDays,
            double epochBjd,
            double depthPpm,
            double durationHours,
            double transits,
            double snr,
            boolean recoverable) {
        public boolean isPlanet() {
            return kind.equals("planet") || kind.equals("candidate");
        }

        public boolean isBinary() {
            return kind.equals("eclipsing-binary");
        }

        /// Within 0.5%; catalogs disagree on a binary's period by a factor of two.
        public boolean matchesPeriod(double days) {
            for (double multiple : isPlanet() ? new double[] {1} : new double[] {1, 0.5, 2}) {
                if (Math.abs(days / (multiple * periodDays) - 1) < 0.005) return true;
            }
            return false;
        }
    }

    /// The stars of the mission folders, dealt into folds in the table's order.
    public static List<KnownStar> all() {
        Table table = Tables.read(ProjectFolders.data("lightcurves/truth.csv"));
        var byFolder = new LinkedHashMap<String, List<Known>>();
        for (int row = 0; row < table.rows(); row++) {
            String folder = column(table, "folder").text(row);
            if (folder.startsWith("formats/")) continue;
            List<Known> signals = byFolder.computeIfAbsent(folder, _ -> new ArrayList<>());
            if (!column(table, "kind").text(row).equals("none-known")) signals.add(known(table, row));
        }
        var stars = new ArrayList<KnownStar>();
        byFolder.forEach(
                (folder, signals) -> stars.add(new KnownStar(folder, stars.size() % FOLDS, List.copyOf(signals))));
        return stars;
    }

    public Path path() {
        return ProjectFolders.data("lightcurves/" + folder);
    }

    public Observation read() {
        return Observations.read(List.of(path()), ReadOptions.AUTO);
    }

    private static Known known(Table table, int row) {
        double offsetHours = column(table, "epoch_offset_h").number(row);
        return new Known(
                column(table, "signal").text(row),
                column(table, "kind").text(row),
                column(table, "period_d").number(row),
                column(table, "epoch_bjd").number(row) + (Double.isNaN(offsetHours) ? 0 : offsetHours / 24),
                column(table, "depth_ppm").number(row),
                column(table, "duration_h").number(row),
                column(table, "transits_in_data").number(row),
                column(table, "folded_snr").number(row),
                column(table, "recoverable").text(row).equals("yes"));
    }

    private static Column column(Table table, String name) {
        return Objects.requireNonNull(table.column(name), name);
    }
}
