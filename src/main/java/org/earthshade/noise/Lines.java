package org.earthshade.noise;

import java.util.Arrays;

/// Adds the peaks of rotation and pulsation to a continuum, so that whitening notches them out.
///
/// A short-period transit makes peaks too. It is told apart by their evenly spaced comb, which fades slowly,
/// where a star's harmonics fade fast.
final class Lines {
    /// Widths in frequency steps, each with the mean excess that noise reaches about once in a million.
    private static final int[] WIDTHS = {1, 5, 25};

    private static final double[] EXCESSES = {14, 4.8, 2.3};

    /// A line between two steps needs its neighbours' help.
    private static final double[] SKIRT = {1, 0.4, 0.08, 0.01};

    private static final double HIGHEST_ORBIT_PER_DAY = 6;
    private static final int HIGHEST_HARMONIC = 60;
    private static final int CLOSEST_TEETH = 6;
    private static final double LEAST_TOOTH_SHARE = 0.15;
    private static final double LEAST_TOOTH_EXCESS = 4;

    private Lines() {}

    /// @param lengthDays of the transformed series: the inverse of one frequency step
    static void addTo(double[] continuum, double[] periodogram, double lengthDays) {
        int length = continuum.length;
        double[] excess = new double[length];
        for (int k = 1; k < length; k++) excess[k] = periodogram[k] / continuum[k];
        double[] stellar = excess.clone();
        for (int k = 2; k < length - 1; k++) {
            boolean peak = excess[k] > EXCESSES[0] / 2 && excess[k] >= excess[k - 1] && excess[k] >= excess[k + 1];
            if (peak && isTooth(k, periodogram, excess, lengthDays)) flatten(stellar, k);
        }
        double[] lines = new double[length];
        for (int i = 0; i < WIDTHS.length; i++) mark(lines, stellar, continuum, WIDTHS[i], EXCESSES[i]);
        for (int k = 1; k < length; k++) {
            if (lines[k] == 0) continue;
            for (int j = Math.max(1, k - SKIRT.length + 1); j < Math.min(length, k + SKIRT.length); j++) {
                continuum[j] = Math.max(continuum[j], lines[k] * SKIRT[Math.abs(j - k)]);
            }
        }
    }

    private static void mark(double[] lines, double[] excess, double[] continuum, int width, double threshold) {
        double sum = 0;
        for (int k = 1; k < excess.length; k++) {
            // Capped, so that one strong line does not pass for a broad hump.
            sum += Math.min(excess[k], EXCESSES[0]);
            if (k > width) sum -= Math.min(excess[k - width], EXCESSES[0]);
            int centre = k - width / 2;
            if (k >= width && sum >= threshold * width - 1e-6) {
                lines[centre] = Math.max(lines[centre], continuum[centre] * Math.max(sum / width, excess[centre]));
            }
        }
    }

    /// Whether, for some orbit of which this peak is a harmonic, the next harmonics are nearly as strong.
    private static boolean isTooth(int peak, double[] periodogram, double[] excess, double lengthDays) {
        double below = Math.sqrt(periodogram[peak - 1]);
        double above = Math.sqrt(periodogram[peak + 1]);
        double side = Math.max(below, above);
        double frequency = peak + Math.copySign(side / (side + Math.sqrt(periodogram[peak])), above - below);
        for (int harmonic = 1; harmonic <= HIGHEST_HARMONIC && frequency / harmonic >= CLOSEST_TEETH; harmonic++) {
            double spacing = frequency / harmonic;
            if (spacing > HIGHEST_ORBIT_PER_DAY * lengthDays) continue;
            int ahead = 0;
            int behind = 0;
            for (int j = 1; j <= 3; j++) {
                if (isStrong(frequency + j * spacing, peak, periodogram, excess)) ahead++;
                if (j < harmonic && isStrong(frequency - j * spacing, peak, periodogram, excess)) behind++;
            }
            // A high harmonic has many more chances to match by luck, so it needs teeth on both sides.
            if (ahead >= 2 && (harmonic <= 3 || ahead + behind >= 4)) return true;
        }
        return false;
    }

    private static boolean isStrong(double frequency, int peak, double[] periodogram, double[] excess) {
        int k = (int) frequency;
        if (k + 1 >= excess.length) return false;
        if (excess[k + 1] > excess[k]) k++;
        return excess[k] > LEAST_TOOTH_EXCESS && periodogram[k] > LEAST_TOOTH_SHARE * periodogram[peak];
    }

    /// Takes a peak out, down both its slopes.
    private static void flatten(double[] excess, int peak) {
        int from = peak;
        int to = peak;
        while (from > 1 && excess[from - 1] > 1 && (peak - from < 2 || excess[from - 1] < excess[from])) from--;
        while (to < excess.length - 1 && excess[to + 1] > 1 && (to - peak < 2 || excess[to + 1] < excess[to])) to++;
        Arrays.fill(excess, from, to + 1, 1);
    }
}
