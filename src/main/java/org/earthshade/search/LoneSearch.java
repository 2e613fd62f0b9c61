package org.earthshade.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.earthshade.noise.Whitened;
import org.earthshade.transit.Ephemeris;

/// A search for single dips.
public final class LoneSearch {
    private static final double SHORTEST_DAYS = 0.025;
    private static final double DURATION_RATIO = 1.6;
    private static final int BINS = 3;
    private static final int MOST_EVENTS = 12;

    /// The share of the ratio to noise that a box on the grid is sure to keep.
    private static final double GRID_SHARE = 0.75;

    private record Dip(double timeDays, double durationDays, double snr) {}

    private LoneSearch() {}

    /// The strongest distinct events above a ratio to noise, strongest first.
    public static List<Signal> strongest(Whitened curve, double leastSnr) {
        var dips = new ArrayList<Dip>();
        double longest =
                Math.min(Refiner.LONGEST_DURATION_DAYS, Math.min(curve.spanDays(), 2 * curve.coveredDays()) * 0.9);
        for (double days = Math.max(SHORTEST_DAYS, 1.5 * curve.cellDays()); days < longest; days *= DURATION_RATIO) {
            scan(curve, days, GRID_SHARE * leastSnr, dips);
        }
        dips.sort(Comparator.comparingDouble(Dip::snr).reversed());
        var refiner = new Refiner(curve, new PeriodRange(0, 0));
        var found = new ArrayList<Signal>();
        for (Dip dip : dips) {
            if (found.size() == MOST_EVENTS) break;
            double coverage = curve.coverage(dip.timeDays - dip.durationDays / 2, dip.timeDays + dip.durationDays / 2);
            if (coverage < Refiner.LEAST_LONE_COVERAGE || found.stream().anyMatch(other -> overlaps(other, dip))) {
                continue;
            }
            found.add(refiner.polish(refiner.measure(Ephemeris.lone(dip.timeDays), dip.durationDays)));
        }
        return found.stream()
                .filter(signal -> signal.snr() >= leastSnr && signal.events() == 1)
                .sorted(Comparator.comparingDouble(Signal::snr).reversed())
                .toList();
    }

    private static boolean overlaps(Signal found, Dip dip) {
        return Math.abs(found.ephemeris().offsetDays(dip.timeDays)) < 1.5 * found.durationDays() + dip.durationDays;
    }

    private static void scan(Whitened curve, double durationDays, double leastSnr, List<Dip> dips) {
        double binDays = durationDays / BINS;
        float[] signals = new float[(int) (curve.spanDays() / binDays) + 1];
        float[] weights = new float[signals.length];
        curve.bin(binDays, durationDays, signals, weights, signals.length);
        for (int i = 1; i + 1 < signals.length; i++) {
            double signal = signals[i - 1] + signals[i] + signals[i + 1];
            double weight = weights[i - 1] + weights[i] + weights[i + 1];
            if (signal > 0 && weight > 0 && signal * signal > leastSnr * leastSnr * weight) {
                dips.add(new Dip(curve.startDays() + (i + 0.5) * binDays, durationDays, signal / Math.sqrt(weight)));
            }
        }
    }
}
