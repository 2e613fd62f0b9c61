package org.earthshade.noise;

import java.util.function.IntUnaryOperator;

/// The integrals over time of one stretch's whitened dimming and of its coverage.
final class RunningSums {
    final double startDays;
    final double endDays;
    private final double cellsPerDay;
    private final double cells;
    /// Signal and covered days in turn, as they are always read together.
    private final double[] sums;

    /// @param trust the weight of each cell
    RunningSums(StretchNoise stretch, float[] trust) {
        this(stretch, trust, cell -> cell, 1);
    }

    /// @param source for each cell, the one whose data it takes
    RunningSums(StretchNoise stretch, float[] trust, IntUnaryOperator source, int sign) {
        Grid grid = stretch.grid();
        startDays = grid.startDays;
        endDays = grid.endDays();
        cellsPerDay = 1 / grid.cellDays;
        cells = grid.cells;
        sums = new double[2 * (grid.cells + 2)];
        double[] whitened = stretch.fill().whitened();
        for (int c = 0; c <= grid.cells; c++) {
            int from = c < grid.cells ? source.applyAsInt(c) : c;
            double weight = stretch.used()[from] ? trust[from] : 0;
            sums[2 * c + 2] = sums[2 * c] - sign * weight * whitened[from];
            sums[2 * c + 3] = sums[2 * c + 1] + weight * grid.cellDays;
        }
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
            float[] signals,
            float[] weights) {
        double signal = at(originDays + from * binDays, 0);
        double covered = at(originDays + from * binDays, 1);
        double step = binDays * cellsPerDay;
        double position = (originDays - startDays) * cellsPerDay + from * step;
        for (int i = from; i < to; i++) {
            position += step;
            double edge = position < cells ? position : cells;
            int cell = (int) edge;
            int at = 2 * cell;
            double share = edge - cell;
            double nextSignal = sums[at] + share * (sums[at + 2] - sums[at]);
            double nextCovered = sums[at + 1] + share * (sums[at + 3] - sums[at + 1]);
            signals[i] += (float) (gain * (nextSignal - signal));
            weights[i] += (float) (weightPerDay * (nextCovered - covered));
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
        double position = (timeDays - startDays) * cellsPerDay;
        return position < 0 ? 0 : position > cells ? cells : position;
    }
}
