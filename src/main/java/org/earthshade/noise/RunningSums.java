package org.earthshade.noise;

import java.util.List;
import org.earthshade.astro.Constants;

/// The integrals over time of the whitened dimming and of the coverage, on one even grid for all stretches.
final class RunningSums {
    /// Cells longer than this get two steps, lest resampling blur a short transit.
    private static final double LONG_CELL_DAYS = 12 / Constants.MINUTES_PER_DAY;

    private final double startDays;
    private final double stepsPerDay;
    private final double lastStep;
    /// Signal and covered days in turn, as they are always read together.
    private final double[] sums;

    RunningSums(List<StretchNoise> stretches) {
        double cellDays = stretches.stream().mapToDouble(s -> s.grid().cellDays).min().orElseThrow();
        Grid first = stretches.getFirst().grid();
        Grid last = stretches.getLast().grid();
        stepsPerDay = (cellDays > LONG_CELL_DAYS ? 2 : 1) / cellDays;
        startDays = first.centreDays[0] - first.cellDays / 2;
        lastStep = Math.ceil((last.centreDays[last.cells - 1] + last.cellDays - startDays) * stepsPerDay);
        sums = new double[2 * ((int) lastStep + 2)];
        for (StretchNoise stretch : stretches) spread(stretch);
        for (int i = 2; i < sums.length; i++) sums[i] += sums[i - 2];
    }

    double coveredDays(double fromDays, double toDays) {
        return at(toDays, 1) - at(fromDays, 1);
    }

    double templateSignal(double centreDays, double durationDays) {
        return template(centreDays, durationDays, 0);
    }

    double templateCoverage(double centreDays, double durationDays) {
        return template(centreDays, durationDays, 1) / (Whitened.TEMPLATE_AREA * durationDays);
    }

    void bin(
            double originDays,
            double binDays,
            int from,
            int to,
            double gain,
            double weightPerDay,
            double[] signals,
            double[] weights) {
        double signal = at(originDays + from * binDays, 0);
        double covered = at(originDays + from * binDays, 1);
        for (int i = from; i < to; i++) {
            double edge = originDays + (i + 1) * binDays;
            double nextSignal = at(edge, 0);
            double nextCovered = at(edge, 1);
            signals[i] = gain * (nextSignal - signal);
            weights[i] = weightPerDay * (nextCovered - covered);
            signal = nextSignal;
            covered = nextCovered;
        }
    }

    private double template(double centreDays, double durationDays, int column) {
        double outer = durationDays / 2;
        double inner = outer * Whitened.INNER_SHARE;
        return (at(centreDays + outer, column)
                        - at(centreDays - outer, column)
                        + (at(centreDays + inner, column) - at(centreDays - inner, column)))
                / 2;
    }

    private double at(double timeDays, int column) {
        double position = position(timeDays);
        int step = (int) position;
        double before = sums[2 * step + column];
        return before + (position - step) * (sums[2 * step + 2 + column] - before);
    }

    private double position(double timeDays) {
        double position = (timeDays - startDays) * stepsPerDay;
        return position < 0 ? 0 : position > lastStep ? lastStep : position;
    }

    private void spread(StretchNoise stretch) {
        Grid grid = stretch.grid();
        float[] trust = stretch.trust();
        for (int c = 0; c < grid.cells; c++) {
            if (trust[c] == 0) continue;
            double from = position(grid.centreDays[c] - grid.cellDays / 2);
            double to = position(grid.centreDays[c] + grid.cellDays / 2);
            double dimming = -stretch.fill().whitened()[c];
            for (int step = (int) from; step < to; step++) {
                double days = trust[c] * ((to < step + 1 ? to : step + 1) - (from > step ? from : step)) / stepsPerDay;
                sums[2 * step + 2] += dimming * days / grid.cellDays;
                sums[2 * step + 3] += days;
            }
        }
    }
}
