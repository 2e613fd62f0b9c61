package org.earthshade.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.earthshade.astro.Measured;

/// A density over one parameter, on even nodes that have closed in on where it is not negligible. Unlike the curvature
/// at a peak, it stays right for a weak transit, whose likelihood is bumpy and lopsided.
///
/// @param weights sum to one
/// @param logIntegral of the density over the parameter
record Grid<T>(List<T> nodes, double[] weights, double step, double logIntegral) {
    private static final int MOST_ZOOMS = 7;

    /// Four standard deviations, in log density.
    private static final double NEGLIGIBLE = 8;

    static <T> Grid<T> explore(
            double from, double to, int count, DoubleFunction<T> nodeAt, ToDoubleFunction<T> logDensity) {
        for (int zoom = 0; ; zoom++) {
            double step = (to - from) / count;
            List<T> nodes = new ArrayList<>(count);
            double[] weights = new double[count];
            double peak = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < count; i++) {
                nodes.add(nodeAt.apply(from + (i + 0.5) * step));
                weights[i] = logDensity.applyAsDouble(nodes.get(i));
                peak = Math.max(peak, weights[i]);
            }
            int first = 0;
            int last = count - 1;
            while (weights[first] < peak - NEGLIGIBLE) first++;
            while (weights[last] < peak - NEGLIGIBLE) last--;
            if (last - first + 1 >= 0.4 * count || zoom == MOST_ZOOMS) {
                double total = 0;
                for (int i = 0; i < count; i++) total += weights[i] = Math.exp(weights[i] - peak);
                for (int i = 0; i < count; i++) weights[i] /= total;
                return new Grid<>(nodes, weights, step, peak + Math.log(total * step));
            }
            to = Math.min(to, from + (last + 1.5) * step);
            from = Math.max(from, from + (first - 0.5) * step);
        }
    }

    /// The mean and standard deviation of a parameter that lies within `reach` of zero.
    static Estimate estimate(double reach, int count, DoubleUnaryOperator logDensity) {
        var grid = explore(-reach, reach, count, Double::valueOf, logDensity::applyAsDouble);
        return grid.moments(x -> new Estimate(x, grid.step / Math.sqrt(12)));
    }

    /// Merges what each node makes of some quantity.
    Estimate moments(Function<T, Estimate> quantity) {
        List<Estimate> parts = nodes.stream().map(quantity).toList();
        double mean = 0;
        for (int i = 0; i < weights.length; i++) {
            mean += weights[i] * parts.get(i).mean();
        }
        double variance = 0;
        for (int i = 0; i < weights.length; i++) {
            variance += weights[i]
                    * (Math.pow(parts.get(i).sigma(), 2) + Math.pow(parts.get(i).mean() - mean, 2));
        }
        return new Estimate(mean, Math.sqrt(variance));
    }

    /// The median and central 68% of a quantity that is Gaussian at each node and drifts from one to the next.
    Measured interval(Function<T, Estimate> quantity) {
        List<Estimate> parts = nodes.stream().map(quantity).toList();
        double[] means = parts.stream().mapToDouble(Estimate::mean).toArray();
        double[] sigmas = new double[means.length];
        for (int i = 0; i < means.length; i++) {
            int before = Math.max(0, i - 1);
            int after = Math.min(means.length - 1, i + 1);
            double drift = (means[after] - means[before]) / (after - before);
            sigmas[i] = Math.sqrt(Math.pow(parts.get(i).sigma(), 2) + drift * drift / 12) + Double.MIN_NORMAL;
        }
        return new Measured(
                quantile(0.5, means, sigmas), quantile(0.1587, means, sigmas), quantile(0.8413, means, sigmas));
    }

    private double quantile(double share, double[] means, double[] sigmas) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < means.length; i++) {
            low = Math.min(low, means[i] - sigmas[i]);
            high = Math.max(high, means[i] + sigmas[i]);
        }
        for (int halving = 0; halving < 24; halving++) {
            double middle = (low + high) / 2;
            double below = 0;
            for (int i = 0; i < means.length; i++) {
                double z = (middle - means[i]) / sigmas[i];
                // The normal distribution function to 2e-4 (Page 1977), at a tenth of the error function's cost.
                below += weights[i] / (1 + Math.exp(-z * (1.5976 + 0.070566 * z * z)));
            }
            if (below < share) low = middle;
            else high = middle;
        }
        return (low + high) / 2;
    }
}
