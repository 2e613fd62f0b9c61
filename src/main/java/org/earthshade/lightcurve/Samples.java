package org.earthshade.lightcurve;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.earthshade.astro.Robust;

/// Parallel arrays on their way to becoming a light curve. The centroids' arrays are empty where a file has none.
record Samples(double[] timeDays, double[] flux, float[] columnPixels, float[] rowPixels) {
    /// Under a tenth of a second: one moment written twice, perhaps rounded differently.
    private static final double SAME_MOMENT_DAYS = 1e-6;

    /// Enough for a median to a small part of the scatter.
    private static final int MOST_FOR_STATISTICS = 2001;

    int size() {
        return timeDays.length;
    }

    boolean hasCentroids() {
        return columnPixels.length > 0;
    }

    double spanDays() {
        return timeDays[size() - 1] - timeDays[0];
    }

    /// The usual step, or 0 for a lone sample.
    double cadenceDays() {
        return size() < 2 ? 0 : Robust.median(steps(timeDays));
    }

    Samples slice(int from, int to) {
        if (from == 0 && to == size()) return this;
        return new Samples(
                Arrays.copyOfRange(timeDays, from, to),
                Arrays.copyOfRange(flux, from, to),
                hasCentroids() ? Arrays.copyOfRange(columnPixels, from, to) : columnPixels,
                hasCentroids() ? Arrays.copyOfRange(rowPixels, from, to) : rowPixels);
    }

    Samples where(IntPredicate keep) {
        return pick(IntStream.range(0, size()).filter(keep).toArray());
    }

    /// @param rows increasing
    Samples pick(int[] rows) {
        if (rows.length == size()) return this;
        Samples picked = blank(rows.length, hasCentroids());
        for (int i = 0; i < rows.length; i++) copy(rows[i], picked, i);
        return picked;
    }

    /// In order of time, with the fluxes of each moment averaged so that the order of the rows cannot matter.
    Samples ordered() {
        int unordered = 1;
        while (unordered < size() && timeDays[unordered] - timeDays[unordered - 1] > SAME_MOMENT_DAYS) unordered++;
        if (unordered >= size()) return this;
        double[] moments = timeDays.clone();
        Arrays.sort(moments);
        int count = 1;
        for (double time : moments) {
            if (time - moments[count - 1] > SAME_MOMENT_DAYS) moments[count++] = time;
        }
        Samples ordered = blank(count, hasCentroids());
        int[] repeats = new int[count];
        for (int i = 0; i < size(); i++) {
            int found = Arrays.binarySearch(moments, 0, count, timeDays[i]);
            int at = found >= 0 ? found : -found - 2;
            if (repeats[at]++ == 0) copy(i, ordered, at);
            else ordered.flux[at] += (flux[i] - ordered.flux[at]) / repeats[at];
            ordered.timeDays[at] = moments[at];
        }
        return ordered;
    }

    static Samples join(List<Samples> parts) {
        if (parts.size() == 1) return parts.getFirst();
        Samples all = blank(
                parts.stream().mapToInt(Samples::size).sum(), parts.stream().anyMatch(Samples::hasCentroids));
        int at = 0;
        for (Samples part : parts) {
            for (int i = 0; i < part.size(); i++) part.copy(i, all, at++);
        }
        return all;
    }

    /// Differences of neighbours, from all over the array.
    static double[] steps(double[] values) {
        double[] steps = new double[Math.clamp(values.length - 1L, 0, MOST_FOR_STATISTICS)];
        for (int i = 0; i < steps.length; i++) {
            int at = spread(i, steps.length, values.length - 1);
            steps[i] = values[at + 1] - values[at];
        }
        return steps;
    }

    /// Finite values from all over the array, for statistics that need not be exact.
    static double[] few(double[] values) {
        double[] few = new double[Math.min(values.length, MOST_FOR_STATISTICS)];
        int count = 0;
        for (int i = 0; i < few.length; i++) {
            double value = values[spread(i, few.length, values.length)];
            if (Double.isFinite(value)) few[count++] = value;
        }
        return Arrays.copyOf(few, count);
    }

    /// The white noise that the differences of neighbours imply.
    static double scatter(double[] values) {
        return Robust.sigma(few(steps(values))) / Math.sqrt(2);
    }

    /// A place in the `index`th of `count` equal stretches. It wanders, so as not to keep step with a pattern.
    private static int spread(int index, int count, int length) {
        if (count == length) return index;
        return (int) ((index + index * 0.618_033_988_75 % 1) * length / count);
    }

    private static Samples blank(int size, boolean centroids) {
        int positions = centroids ? size : 0;
        return new Samples(new double[size], new double[size], new float[positions], new float[positions]);
    }

    private void copy(int from, Samples other, int to) {
        other.timeDays[to] = timeDays[from];
        other.flux[to] = flux[from];
        if (!other.hasCentroids()) return;
        other.columnPixels[to] = hasCentroids() ? columnPixels[from] : Float.NaN;
        other.rowPixels[to] = hasCentroids() ? rowPixels[from] : Float.NaN;
    }
}
