package org.earthshade.noise;

import java.util.List;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;

/// One stretch of a curve on even cells, less its straight-line trend, with room after it for the transform to wrap.
final class Grid {
    /// Short enough for the briefest transits; finer cells would only cost time.
    private static final double CELL_DAYS = 6 / Constants.MINUTES_PER_DAY;

    /// Sparser samples are snapshots, not long exposures.
    private static final double LONGEST_CELL_DAYS = 1.05 / Constants.HOURS_PER_DAY;

    /// No transit is shorter, so a lone low sample at a faster cadence is an outlier.
    static final double SHORTEST_TRANSIT_DAYS = 12 / Constants.MINUTES_PER_DAY;

    private static final double SPIKE_SIGMAS = 5;

    final Segment segment;
    final double cellDays;
    /// Cells from the first sample to the last; the arrays are longer.
    final int cells;

    final double[] values;
    final double[] centreDays;
    final boolean[] observed;
    /// For each sample, where it lies; cell c is centred on c.
    final float[] positions;

    final boolean[] spikes;
    private double level;
    private double slope;

    Grid(LightCurve curve, Segment segment) {
        this.segment = segment;
        double stepDays = Math.min(segment.cadenceDays(), LONGEST_CELL_DAYS);
        int perCell = (int) Math.max(1, Math.round(CELL_DAYS / stepDays));
        cellDays = perCell * stepDays;
        positions = positions(curve.timeDays(), segment, stepDays, perCell);
        spikes = spikes(curve.flux(), segment);
        cells = cellOf(positions.length - 1) + 1;
        int length = Fourier.fastLength(cells + Math.max(cells / 25, (int) (0.8 / cellDays)));
        values = new double[length];
        centreDays = new double[cells];
        observed = new boolean[length];
        bin(curve);
        removeLine();
    }

    int cellOf(int sample) {
        return (int) (positions[sample] + 0.5f);
    }

    /// The straight line that was taken from the values.
    double line(double position) {
        return level + slope * position;
    }

    /// The observed cells that no window touches.
    boolean[] outside(List<Window> windows) {
        boolean[] outside = observed.clone();
        for (Window window : windows) {
            for (int c = 0; c < cells; c++) outside[c] &= !window.contains(centreDays[c]);
        }
        return outside;
    }

    /// Counts cadences rather than time, because barycentric times drift against the camera's even clock.
    private static float[] positions(double[] time, Segment segment, double stepDays, int perCell) {
        float[] positions = new float[segment.to() - segment.from()];
        double steps = 0.5;
        for (int i = 0; i < positions.length; i++) {
            if (i > 0) {
                double step = (time[segment.from() + i] - time[segment.from() + i - 1]) / stepDays;
                double whole = Math.rint(step);
                steps += whole > 0 && Math.abs(step - whole) < 0.2 ? whole : step;
            }
            positions[i] = (float) (steps / perCell - 0.5);
        }
        return positions;
    }

    /// Single samples far from both neighbours. They are found before binning, which would hide them.
    private static boolean[] spikes(double[] flux, Segment segment) {
        int count = segment.to() - segment.from();
        int stride = 1 + count / 2000;
        double[] bends = new double[(count - 2) / stride];
        for (int j = 0; j < bends.length; j++) {
            int i = segment.from() + 1 + j * stride;
            bends[j] = flux[i] - (flux[i - 1] + flux[i + 1]) / 2;
        }
        double limit = SPIKE_SIGMAS * Robust.sigma(bends);
        boolean lowToo = 2 * segment.cadenceDays() < SHORTEST_TRANSIT_DAYS;
        boolean[] spikes = new boolean[count];
        for (int j = 1; j < count - 1; j++) {
            int i = segment.from() + j;
            double back = flux[i] - flux[i - 1];
            double ahead = flux[i] - flux[i + 1];
            spikes[j] = (back > limit && ahead > limit) || (lowToo && back < -limit && ahead < -limit);
        }
        return spikes;
    }

    private void bin(LightCurve curve) {
        int[] counts = new int[cells];
        double[] offsets = new double[cells];
        double startDays = curve.timeDays()[segment.from()];
        int samples = 0;
        int filled = 0;
        for (int j = 0; j < positions.length; j++) {
            if (spikes[j]) continue;
            int c = cellOf(j);
            if (counts[c]++ == 0) filled++;
            samples++;
            values[c] += curve.flux()[segment.from() + j];
            offsets[c] += positions[j] - c;
            centreDays[c] += curve.timeDays()[segment.from() + j] - startDays;
        }
        for (int c = 0; c < cells; c++) {
            observed[c] = 2.0 * counts[c] * filled >= samples;
            if (counts[c] == 0) {
                centreDays[c] = centreDays[c - 1] + cellDays;
                continue;
            }
            values[c] /= counts[c];
            offsets[c] /= counts[c];
            centreDays[c] = startDays + centreDays[c] / counts[c] - offsets[c] * cellDays;
        }
        // A part-filled cell is off centre, which on a steep curve would look like a spike.
        for (int c = 1; c < cells - 1; c++) {
            if (observed[c - 1] && observed[c + 1]) values[c] -= offsets[c] * (values[c + 1] - values[c - 1]) / 2;
        }
    }

    private void removeLine() {
        double n = 0;
        double sumC = 0;
        double sumCc = 0;
        double sumV = 0;
        double sumCv = 0;
        for (int c = 0; c < cells; c++) {
            if (!observed[c]) continue;
            n++;
            sumC += c;
            sumCc += (double) c * c;
            sumV += values[c];
            sumCv += c * values[c];
        }
        slope = n > 1 ? (n * sumCv - sumC * sumV) / (n * sumCc - sumC * sumC) : 0;
        level = (sumV - slope * sumC) / n;
        for (int c = 0; c < cells; c++) values[c] = observed[c] ? values[c] - line(c) : 0;
    }
}
