package org.earthshade.noise;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jtransforms.fft.DoubleFFT_1D;
import org.jtransforms.utils.CommonUtils;

/// Spectra and filters of real series of even length. A spectrum runs from zero frequency to Nyquist's.
final class Fourier {
    private static final Map<Integer, DoubleFFT_1D> PLANS = new ConcurrentHashMap<>();

    static {
        // Stretches are spread over the cores already.
        CommonUtils.setThreadsBeginN_1D_FFT_2Threads(Long.MAX_VALUE);
        CommonUtils.setThreadsBeginN_1D_FFT_4Threads(Long.MAX_VALUE);
    }

    private Fourier() {}

    /// The least length of 9, 10, 12 or 16 times a power of two that holds `count` values.
    static int fastLength(int count) {
        int eighth = Integer.highestOneBit(Math.max(count, 32) - 1) / 8;
        for (int eighths : new int[] {9, 10, 12}) {
            if (eighths * eighth >= count) return eighths * eighth;
        }
        return 16 * eighth;
    }

    static double[] power(double[] series) {
        double[] packed = series.clone();
        plan(packed.length).realForward(packed);
        int half = packed.length / 2;
        double[] power = new double[half + 1];
        for (int k = 1; k < half; k++) power[k] = packed[2 * k] * packed[2 * k] + packed[2 * k + 1] * packed[2 * k + 1];
        power[0] = packed[0] * packed[0];
        power[half] = packed[1] * packed[1];
        return power;
    }

    static void filterInPlace(double[] series, double[] gain) {
        DoubleFFT_1D plan = plan(series.length);
        plan.realForward(series);
        int half = series.length / 2;
        for (int k = 1; k < half; k++) {
            series[2 * k] *= gain[k];
            series[2 * k + 1] *= gain[k];
        }
        series[0] *= gain[0];
        series[1] *= gain[half];
        plan.realInverse(series, true);
    }

    private static DoubleFFT_1D plan(int length) {
        return PLANS.computeIfAbsent(length, DoubleFFT_1D::new);
    }
}
