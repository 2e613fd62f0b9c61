package org.earthshade.noise;

import java.util.Arrays;
import java.util.List;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;
import org.earthshade.transit.Ephemeris;

/// One stretch of a curve on even cells, less its straight-line trend, with room after it for the transform to wrap.
final class Grid {
    /// Short enough for the briefest transits; finer cells would only cost time.
    private static final double CELL_DAYS = 6 / Constants.MINUTES_PER_DAY;

    /// A ground-based survey's few points a night are not worth fine cells.
    private static final double SURVEY_CELL_DAYS = 30 / Constants.MINUTES_PER_DAY;

    private static final double SURVEY_DAYS = 20;
    private static final double SURVEY_FILLING = 0.05;

    private static final double LONGEST_NIGHT_DAYS = 1;

    /// Sparser samples are snapshots, not long exposures.
    private static final double LONGEST_CELL_DAYS = 1.05 / Constants.HOURS_PER_DAY;

    /// No transit is shorter, so a lone low sample at a faster cadence is an outlier.
    static final double SHORTEST_TRANSIT_DAYS = 12 / Constants.MINUTES_PER_DAY;

    private static final double SPIKE_SIGMAS = 5;

    final Segment segment;
    final double cellDays;
    /// Cells from the first sample to the last; the arrays are longer.
    final int cells;

    /// The leading edge of the first cell.
    final double startDays;

    final double[] values;
    final boolean[] observed;
    final boolean[] deep;
    /// For each of the segment's samples.
    final boolean[] spikes;

    private double level;
    private double slope;

    Grid(LightCurve curve, Segment segment) {
        this.segment = segment;
        double stepDays = Math.min(exactStep(curve.timeDays(), segment), LONGEST_CELL_DAYS);
        double spanDays = curve.timeDays()[segment.to() - 1] - curve.timeDays()[segment.from()];
        boolean sparse =
                spanDays > SURVEY_DAYS && (segment.to() - segment.from()) * stepDays < SURVEY_FILLING * spanDays;
        int perCell = (int) Math.max(1, Math.round((sparse ? SURVEY_CELL_DAYS : CELL_DAYS) / stepDays));
        cellDays = perCell * stepDays;
        startDays = curve.timeDays()[segment.from()] - stepDays / 2;
        spikes = spikes(curve.flux(), segment);
        cells = cellAt(curve.timeDays()[segment.to() - 1]) + 1;
        int length = Fourier.fastLength(cells + Math.max(cells / 25, (int) (0.8 / cellDays)));
        values = new double[length];
        observed = new boolean[length];
        bin(curve);
        removeLine();
        deep = DeepDips.find(values, observed, cells, cellDays);
    }

    /// Where a time lies; cell c is centred on c.
    double position(double timeDays) {
        return (timeDays - startDays) / cellDays - 0.5;
    }

    int cellAt(double timeDays) {
        return (int) (position(timeDays) + 0.5);
    }

    /// A night may be mostly transit, so its own mean and slope say nothing: its level is the reader's.
    boolean isOneNight() {
        return cells * cellDays < LONGEST_NIGHT_DAYS;
    }

    double endDays() {
        return startDays + cells * cellDays;
    }

    /// The straight line that was taken from the values.
    double line(double position) {
        return level + slope * position;
    }

    /// The cells that the noise is learnt from: those outside the windows and the deep dips.
    boolean[] quiet(List<Window> windows) {
        boolean[] quiet = outside(windows);
        for (int c = 0; c < cells; c++) quiet[c] &= !deep[c];
        return quiet;
    }

    /// The observed cells that no window touches.
    boolean[] outside(List<Window> windows) {
        boolean[] outside = observed.clone();
        for (Window window : windows) {
            Ephemeris ephemeris = window.ephemeris();
            for (int cycle = ephemeris.cycle(startDays); cycle <= ephemeris.cycle(endDays()); cycle++) {
                double centre = ephemeris.midTransitDays(cycle);
                int from = (int) Math.clamp(Math.ceil(position(centre - window.widthDays() / 2)), 0, cells);
                int to = (int) Math.clamp(position(centre + window.widthDays() / 2) + 1, from, cells);
                Arrays.fill(outside, from, to, false);
            }
        }
        return outside;
    }

    /// The cadence, so exactly that evenly spaced samples stay in the middle of their cells to the end.
    private static double exactStep(double[] time, Segment segment) {
        double sum = 0;
        int regular = 0;
        for (int i = segment.from() + 1; i < segment.to(); i++) {
            double step = time[i] - time[i - 1];
            if (Math.abs(step / segment.cadenceDays() - 1) > 0.2) continue;
            sum += step;
            regular++;
        }
        if (2 * regular < segment.to() - segment.from()) return segment.cadenceDays();
        double steps = 0;
        for (int i = segment.from() + 1; i < segment.to(); i++) {
            steps += Math.rint((time[i] - time[i - 1]) * regular / sum);
        }
        return (time[segment.to() - 1] - time[segment.from()]) / steps;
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
        int samples = 0;
        int filled = 0;
        for (int j = 0; j < spikes.length; j++) {
            if (spikes[j]) continue;
            double position = position(curve.timeDays()[segment.from() + j]);
            int c = (int) (position + 0.5);
            if (counts[c]++ == 0) filled++;
            samples++;
            values[c] += curve.flux()[segment.from() + j];
            offsets[c] += position - c;
        }
        for (int c = 0; c < cells; c++) {
            observed[c] = 2.0 * counts[c] * filled >= samples;
            if (counts[c] == 0) continue;
            values[c] /= counts[c];
            offsets[c] /= counts[c];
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
        slope = n > 1 && !isOneNight() ? (n * sumCv - sumC * sumV) / (n * sumCc - sumC * sumC) : 0;
        level = isOneNight() ? 1 : (sumV - slope * sumC) / n;
        for (int c = 0; c < cells; c++) values[c] = observed[c] ? values[c] - line(c) : 0;
    }
}
