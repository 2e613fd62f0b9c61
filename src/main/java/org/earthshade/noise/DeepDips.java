package org.earthshade.noise;

import java.util.Arrays;
import org.earthshade.astro.Robust;

/// Finds the dips that are plain to the eye. Left in, they would be most of the spectrum, and whitening by that
/// spectrum would erase them.
final class DeepDips {
    private static final double SIGMAS = 6;
    private static final double ONE_SIGMA_QUANTILE = 0.8413;
    private static final double HALF_WINDOW_DAYS = 0.9;
    private static final double STEP_DAYS = 0.3;
    private static final int MOST_PER_WINDOW = 120;

    /// A dip must outdo the star's brightenings, lest a pulsator's troughs pass for dips.
    private static final double BRIGHT_QUANTILE = 0.99;

    private static final double BRIGHT_FACTOR = 2.5;

    /// A jump falls at once and recovers slowly; it is an artifact, and no dip.
    private static final double LEAST_RECOVERY = 0.5;

    private DeepDips() {}

    static boolean[] find(double[] values, boolean[] observed, int cells, double cellDays) {
        double[] residuals = residuals(values, observed, cells, cellDays);
        double[] sample = gather(residuals, observed, 0, cells, 1 + cells / 1500);
        boolean[] deep = new boolean[values.length];
        if (sample.length < 30) return deep;
        // From the bright side, as eclipses may fill a third of the time.
        double sigma = Robust.quantile(sample, ONE_SIGMA_QUANTILE) - Robust.median(sample);
        double limit = -Math.max(SIGMAS * sigma, BRIGHT_FACTOR * Robust.quantile(sample, BRIGHT_QUANTILE));
        for (int c = 0; c < cells; c++) {
            if (!(residuals[c] < limit)) continue;
            int from = c;
            int to = c + 1;
            while (from > 0 && residuals[from - 1] < -sigma) from--;
            while (to < cells && residuals[to] < -sigma) to++;
            if (to - from > 1 && recovers(values, observed, from, to, cells)) {
                int wing = 1 + (to - from) / 8;
                Arrays.fill(deep, Math.max(0, from - wing), Math.min(cells, to + wing), true);
            }
            c = to;
        }
        return deep;
    }

    private static boolean recovers(double[] values, boolean[] observed, int from, int to, int cells) {
        int step = Math.max(2, (to - from) / 8);
        if (from < step || to + step > cells || !observed[from - 1] || !observed[to]) return true;
        double fall = 0;
        double rise = 0;
        for (int c = from - step; c < to; c++) {
            if (!observed[c] || !observed[c + step]) continue;
            fall = Math.max(fall, values[c] - values[c + step]);
            rise = Math.max(rise, values[c + step] - values[c]);
        }
        return rise > LEAST_RECOVERY * fall;
    }

    /// The values less their running median; zero where nothing was observed.
    private static double[] residuals(double[] values, boolean[] observed, int cells, double cellDays) {
        int step = (int) Math.ceil(STEP_DAYS / cellDays);
        int half = (int) Math.ceil(HALF_WINDOW_DAYS / cellDays);
        double[] medians = new double[cells / step + 2];
        for (int k = 0; k < medians.length; k++) {
            int from = Math.max(0, Math.min(k * step - half, cells - 2 * half));
            medians[k] = Robust.median(
                    gather(values, observed, from, Math.min(cells, from + 2 * half), 1 + 2 * half / MOST_PER_WINDOW));
        }
        double[] residuals = new double[cells];
        for (int c = 0; c < cells; c++) {
            double residual =
                    values[c] - medians[c / step] - (medians[c / step + 1] - medians[c / step]) * (c % step) / step;
            if (observed[c] && !Double.isNaN(residual)) residuals[c] = residual;
        }
        return residuals;
    }

    private static double[] gather(double[] values, boolean[] observed, int from, int to, int stride) {
        double[] gathered = new double[(to - from) / stride + 1];
        int count = 0;
        for (int c = from; c < to; c += stride) {
            if (observed[c]) gathered[count++] = values[c];
        }
        return Arrays.copyOf(gathered, count);
    }
}
