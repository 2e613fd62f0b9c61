package org.earthshade.vetting;

import static org.earthshade.simulation.PaperSimulator.CADENCE_DAYS;
import static org.earthshade.simulation.PaperSimulator.SAMPLES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;

/// 21 days of a curve as the served form of the paper's network reads them: on the paper's grid, less the slow
/// variation, scaled to the paper's white noise, and zero in the gaps.
///
/// @param coverage the share of the grid that holds data
/// @param variability the scatter of hourly means that is left, over the white noise of one sample; 0.29 if all is
/// white
public record PaperWindow(float[] input, double coverage, double variability) {
    /// A little over the grid's own step, for clocks that drift.
    private static final double COARSEST_CADENCE_DAYS = 1.02 * CADENCE_DAYS;

    private static final double WHITE_MICROMAG = 90;
    private static final double BRIGHTEST_SIGMAS = 5;
    private static final double FAINTEST_SIGMAS = 15;
    private static final int HOUR = 12;

    /// Twelve hours, of which the longest transit fills under a third.
    private static final int TREND_SAMPLES = 12 * HOUR;

    /// Windows that together cover every sample of a fine enough cadence.
    static List<PaperWindow> covering(LightCurve curve) {
        int[] fine = curve.segments().stream()
                .filter(PaperWindow::isFine)
                .flatMapToInt(segment -> IntStream.range(segment.from(), segment.to()))
                .toArray();
        double[] time =
                Arrays.stream(fine).mapToDouble(i -> curve.timeDays()[i]).toArray();
        double spanDays = (SAMPLES - 1) * CADENCE_DAYS;
        List<PaperWindow> windows = new ArrayList<>();
        for (int next = 0; next < time.length; ) {
            double start = time[next];
            while (next < time.length && time[next] < start + spanDays + CADENCE_DAYS / 2) next++;
            // Where the data end early, the window slides back over data that an earlier one has seen.
            double ending = time[next - 1] - spanDays;
            int found = Arrays.binarySearch(time, ending - CADENCE_DAYS / 2);
            windows.add(of(binned(curve, Math.min(start, time[found >= 0 ? found : -found - 1]))));
        }
        return windows;
    }

    public static boolean isFine(Segment segment) {
        return segment.cadenceDays() <= COARSEST_CADENCE_DAYS;
    }

    /// @param dips on the paper's grid, in any unit in which fainter is larger; NaN in gaps
    public static PaperWindow of(double[] dips) {
        double[] flat = new double[SAMPLES];
        Arrays.fill(flat, Double.NaN);
        int[] run = new int[SAMPLES];
        int length = 0;
        int present = 0;
        for (int i = 0; i < SAMPLES; i++) {
            if (Double.isNaN(dips[i])) continue;
            // The level often jumps across a gap.
            if (length > 0 && i - run[length - 1] > 2 * HOUR) {
                flatten(dips, Arrays.copyOf(run, length), flat);
                length = 0;
            }
            run[length++] = i;
            present++;
        }
        flatten(dips, Arrays.copyOf(run, length), flat);

        double[] steps = new double[SAMPLES - 1];
        Arrays.setAll(steps, i -> flat[i + 1] - flat[i]);
        double white = scatter(steps) / Math.sqrt(2);
        double[] hours = new double[SAMPLES / HOUR];
        Arrays.setAll(hours, hour -> meanIgnoringGaps(flat, hour * HOUR));
        float[] input = new float[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            double sigmas = Math.clamp(flat[i] / white, -BRIGHTEST_SIGMAS, FAINTEST_SIGMAS);
            input[i] = Double.isNaN(sigmas) ? 0 : (float) (WHITE_MICROMAG * sigmas);
        }
        return new PaperWindow(input, (double) present / SAMPLES, scatter(hours) / white);
    }

    /// Each exposure is shared among the bins that it overlaps, so two-minute data fill all bins alike.
    private static double[] binned(LightCurve curve, double startDays) {
        double[] sums = new double[SAMPLES + 2];
        double[] shares = new double[SAMPLES + 2];
        int from = curve.indexAt(startDays - CADENCE_DAYS / 2);
        int to = curve.indexAt(startDays + (SAMPLES - 0.5) * CADENCE_DAYS);
        for (Segment segment : curve.segments()) {
            if (!isFine(segment)) continue;
            double width = Math.min(1, segment.cadenceDays() / CADENCE_DAYS);
            for (int i = Math.max(from, segment.from()); i < Math.min(to, segment.to()); i++) {
                // In bins, of which the first and the last only catch what spills over.
                double opens = (curve.timeDays()[i] - startDays) / CADENCE_DAYS + 1.5 - width / 2;
                int bin = Math.clamp((int) opens, 0, SAMPLES);
                double first = Math.min(width, bin + 1 - opens);
                sums[bin] += first * (1 - curve.flux()[i]);
                shares[bin] += first;
                sums[bin + 1] += (width - first) * (1 - curve.flux()[i]);
                shares[bin + 1] += width - first;
            }
        }
        double[] dips = new double[SAMPLES];
        Arrays.setAll(dips, i -> shares[i + 1] > 0.35 ? sums[i + 1] / shares[i + 1] : Double.NaN);
        return dips;
    }

    /// Takes from a run of samples the broken line through the medians of its overlapping stretches.
    private static void flatten(double[] dips, int[] run, double[] flat) {
        double[] values = Arrays.stream(run).mapToDouble(i -> dips[i]).toArray();
        int width = Math.min(TREND_SAMPLES, run.length);
        int gaps = Math.max(1, Math.ceilDiv(run.length - width, TREND_SAMPLES / 3));
        double spacing = (double) (run.length - width) / gaps;
        double[] knots = new double[gaps + 1];
        Arrays.setAll(knots, k -> {
            int from = (int) Math.round(k * spacing);
            return Robust.median(values, from, from + width);
        });
        for (int j = 0; j < run.length; j++) {
            double position = spacing < HOUR ? 0 : (j - (width - 1) / 2.0) / spacing;
            int k = Math.clamp((int) position, 0, gaps - 1);
            flat[run[j]] = values[j] - knots[k] - (position - k) * (knots[k + 1] - knots[k]);
        }
    }

    private static double meanIgnoringGaps(double[] values, int from) {
        double sum = 0;
        int count = 0;
        for (int i = from; i < from + HOUR; i++) {
            if (Double.isNaN(values[i])) continue;
            sum += values[i];
            count++;
        }
        return count > HOUR / 2 ? sum / count : Double.NaN;
    }

    private static double scatter(double[] withGaps) {
        return Robust.sigma(Arrays.stream(withGaps).filter(Double::isFinite).toArray());
    }
}
