package org.earthshade.simulation;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.jtransforms.fft.DoubleFFT_1D;

/// Draws a stationary Gaussian process on an even grid, by circulant embedding (Wood & Chan 1994).
public final class GaussianProcess {
    private static final Map<Integer, DoubleFFT_1D> PLANS = new ConcurrentHashMap<>();

    private GaussianProcess() {}

    /// @param covariance of two samples, given their lag in samples
    /// @param reachSamples the lag past which the covariance is negligible
    public static double[] draw(
            int samples, DoubleUnaryOperator covariance, double reachSamples, RandomGenerator random) {
        int reach = (int) Math.ceil(reachSamples) + 1;
        // The ring is long enough that no lag inside the curve meets the covariance coming round the other way.
        int ring = 2 * Integer.highestOneBit(Math.max(samples, reach) + reach);
        double[] work = new double[ring];
        for (int lag = 0; lag < reach; lag++) {
            work[lag] = covariance.applyAsDouble(lag);
            work[(ring - lag) % ring] = work[lag];
        }
        var fft = PLANS.computeIfAbsent(ring, DoubleFFT_1D::new);
        fft.realForward(work);
        // The first two slots hold the real terms at zero and at the Nyquist frequency.
        for (int i = 0; i < 2; i++) work[i] = Math.sqrt(Math.max(0, work[i]) * ring) * random.nextGaussian();
        for (int i = 2; i < ring; i += 2) {
            double sigma = Math.sqrt(Math.max(0, work[i]) * ring / 2);
            work[i] = sigma * random.nextGaussian();
            work[i + 1] = sigma * random.nextGaussian();
        }
        fft.realInverse(work, true);
        return Arrays.copyOf(work, samples);
    }
}
