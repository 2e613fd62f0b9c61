package org.earthshade.web.plots;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.earthshade.web.site.Plot.Series;
import org.earthshade.web.site.Plot.Shape;
import org.earthshade.web.site.Plot.Tone;

/// A view of samples as points, in any order. Nothing is copied until it has been reduced.
record Points(int size, IntPredicate included, IntToDoubleFunction x, IntToDoubleFunction y) {
    /// About one for each pixel of a wide plot.
    static final int COLUMNS = 1000;

    private static final int TYPICAL_POINTS = 5000;

    Points where(IntPredicate test) {
        return new Points(size, included.and(test), x, y);
    }

    Points in(Window window) {
        return where(i -> window.contains(x.applyAsDouble(i)));
    }

    Points withY(IntToDoubleFunction other) {
        return new Points(size, included, x, other);
    }

    IntStream indices() {
        return IntStream.range(0, size).filter(included);
    }

    /// The lowest and the highest point of each column, so that no dip or flare is lost, and an even share of the
    /// rest, so that the scatter looks as it is.
    Series thinned(Window window, String label, Tone tone) {
        int[] inside = in(window).indices().toArray();
        var kept = new BitSet(size);
        int stride = Math.ceilDiv(inside.length, TYPICAL_POINTS);
        for (int n = 0; n < inside.length; n += stride) kept.set(inside[n]);
        keepExtremes(inside, window, 1, kept);
        keepExtremes(inside, window, -1, kept);
        return series(kept, label, Shape.SPECKS, tone);
    }

    /// The highest point of each column.
    Series peaks(Window window, Tone tone) {
        var kept = new BitSet(size);
        keepExtremes(in(window).indices().toArray(), window, 1, kept);
        return series(kept, "", Shape.LINE, tone);
    }

    /// The mean of each bin, with the error that the scatter within the bins implies. Empty bins are left out.
    Series binned(Window window, int bins, String label, Tone tone) {
        int[] count = new int[bins];
        double[] sumX = new double[bins];
        double[] sumY = new double[bins];
        double[] squares = new double[bins];
        in(window).indices().forEach(i -> {
            double at = x.applyAsDouble(i);
            double value = y.applyAsDouble(i);
            int bin = window.part(at, bins);
            count[bin]++;
            sumX[bin] += at;
            sumY[bin] += value;
            squares[bin] += value * value;
        });
        int[] filled = IntStream.range(0, bins).filter(bin -> count[bin] > 0).toArray();
        double spread = Arrays.stream(map(filled, bin -> squares[bin] - sumY[bin] * sumY[bin] / count[bin]))
                .sum();
        double variance = Math.max(0, spread) / Math.max(1, Arrays.stream(count).sum() - filled.length);
        return Series.of(
                        label,
                        Shape.DOTS,
                        tone,
                        map(filled, bin -> sumX[bin] / count[bin]),
                        map(filled, bin -> sumY[bin] / count[bin]))
                .withErrors(map(filled, bin -> Math.sqrt(variance / count[bin])));
    }

    private void keepExtremes(int[] inside, Window window, int sign, BitSet kept) {
        int[] best = new int[COLUMNS];
        double[] record = new double[COLUMNS];
        Arrays.fill(record, Double.NEGATIVE_INFINITY);
        for (int i : inside) {
            int column = window.part(x.applyAsDouble(i), COLUMNS);
            double value = sign * y.applyAsDouble(i);
            if (value > record[column]) {
                record[column] = value;
                best[column] = i;
            }
        }
        for (int column = 0; column < COLUMNS; column++) {
            if (record[column] > Double.NEGATIVE_INFINITY) kept.set(best[column]);
        }
    }

    private Series series(BitSet kept, String label, Shape shape, Tone tone) {
        int[] chosen = kept.stream().toArray();
        return Series.of(label, shape, tone, map(chosen, x), map(chosen, y));
    }

    private static double[] map(int[] indices, IntToDoubleFunction value) {
        return Arrays.stream(indices).mapToDouble(value).toArray();
    }
}
