package org.earthshade.noise;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.earthshade.astro.Robust;

/// A stretch's noise, as the inverse covariance C⁻¹ of its cells.
final class Spectrum {
    /// Keeps noiseless input finite.
    private static final double LEAST_VARIANCE = 1e-15;

    /// With less data, or more holes, a transit would be most of what the spectrum sees.
    private static final double LEAST_COVERED_DAYS = 1.2;

    private static final double LEAST_FILLING = 0.2;

    /// Resampled or smoothed data have almost no power at shorter periods, and must not be trusted there for that.
    private static final double QUICKEST_DAYS = 0.03;

    private static final double KNEE_PER_DAY = 1.5;

    /// These let a night's level stray by about one cell's noise, and a survey's by several.
    private static final double MOST_NIGHT_EXCESS = 150;

    private static final double MOST_SURVEY_EXCESS = 1000;

    /// The variance of a cell's white noise.
    final double whiteVariance;
    /// False where the spectrum was assumed, for want of data.
    final boolean measured;

    private final double[] inversePower;
    private final double[] lags;

    private Spectrum(double[] power, double whiteVariance, boolean measured) {
        this.whiteVariance = Math.max(whiteVariance, LEAST_VARIANCE);
        this.measured = measured;
        inversePower = new double[power.length];
        for (int k = 0; k < power.length; k++) inversePower[k] = 1 / Math.max(power[k], LEAST_VARIANCE);
        lags = new double[2 * (power.length - 1)];
        lags[0] = 1;
        Fourier.filterInPlace(lags, inversePower);
    }

    /// @param filled the grid's values, with a guess in each cell that is not `used`
    static Spectrum estimate(Grid grid, double[] filled, boolean[] used) {
        int count = 0;
        for (boolean use : used) count += use ? 1 : 0;
        if (count * grid.cellDays < LEAST_COVERED_DAYS || count < LEAST_FILLING * grid.cells) {
            return assumed(grid);
        }
        double[] periodogram = Fourier.power(filled);
        for (int k = 0; k < periodogram.length; k++) periodogram[k] = periodogram[k] / count + LEAST_VARIANCE;
        double[] power = Continuum.fit(periodogram);
        int quickest = (int) Math.min(power.length - 1, filled.length * grid.cellDays / QUICKEST_DAYS);
        double white = Math.max(Arrays.stream(power).min().orElseThrow(), power[quickest] / 4);
        for (int k = quickest; k < power.length; k++) power[k] = Math.max(power[k], white);
        Lines.addTo(power, periodogram, filled.length * grid.cellDays);
        // The level of a stretch is unknown, so zero frequency weighs nothing.
        power[0] = Double.POSITIVE_INFINITY;
        return new Spectrum(power, white, true);
    }

    /// White noise from neighbouring cells, and freedom for whatever changes more slowly than a night.
    private static Spectrum assumed(Grid grid) {
        int[] seen =
                IntStream.range(0, grid.cells).filter(c -> grid.observed[c]).toArray();
        double[] steps = new double[Math.max(0, seen.length - 1)];
        double[] spacings = new double[steps.length];
        for (int i = 0; i < steps.length; i++) {
            spacings[i] = (seen[i + 1] - seen[i]) * grid.cellDays;
            steps[i] = Math.abs(grid.values[seen[i + 1]] - grid.values[seen[i]]);
        }
        boolean tooFew = steps.length < 4;
        double white = tooFew ? 1 : Math.pow(Robust.SIGMAS_PER_MAD * Robust.median(steps), 2) / 2 + LEAST_VARIANCE;
        double kneePerDay = tooFew ? KNEE_PER_DAY : Math.min(KNEE_PER_DAY, 0.1 / Robust.median(spacings));
        double mostExcess = grid.isOneNight() ? MOST_NIGHT_EXCESS : MOST_SURVEY_EXCESS;
        double[] power = new double[grid.values.length / 2 + 1];
        for (int k = 0; k < power.length; k++) {
            power[k] = white
                    * (1 + Math.min(mostExcess, Math.pow(kneePerDay * grid.values.length * grid.cellDays / k, 4)));
        }
        return new Spectrum(power, white, false);
    }

    /// Replaces x by C⁻¹x.
    void whitenInPlace(double[] series) {
        Fourier.filterInPlace(series, inversePower);
    }

    /// tᵀC⁻¹t for a box of unit depth on whole cells.
    double boxWeight(int cells) {
        double weight = cells * lags[0];
        for (int j = 1; j < cells; j++) weight += 2.0 * (cells - j) * lags[j];
        return weight;
    }

    /// The same for a box of any length, averaged over where in a cell it starts.
    double meanBoxWeight(double cells) {
        double weight = 0;
        for (int j = 0; j < cells + 1 && 2 * j < lags.length; j++) {
            double overlap = (roundedAbs(j + cells) + roundedAbs(j - cells)) / 2 - roundedAbs(j);
            weight += (j == 0 ? 1 : 2) * overlap * lags[j];
        }
        return weight;
    }

    /// tᵀC⁻¹t for t = 1, ratio, ratio², …
    double decayWeight(double ratio) {
        double sum = lags[0];
        double factor = ratio;
        for (int j = 1; j < lags.length / 2 && factor > 1e-9; j++, factor *= ratio) sum += 2 * factor * lags[j];
        return sum / (1 - ratio * ratio);
    }

    /// |u| smoothed by the triangle that two exposures make.
    private static double roundedAbs(double u) {
        double inside = Math.max(0, 1 - Math.abs(u));
        return Math.abs(u) + inside * inside * inside / 3;
    }
}
