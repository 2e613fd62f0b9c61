package org.earthshade.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.earthshade.astro.Cores;
import org.earthshade.noise.Whitened;
import org.jspecify.annotations.Nullable;

/// A search for periodic dips: a coarse pass over every period by fast folding (as in Shahaf et al. 2022,
/// MNRAS 513, 2732), then exact refinement of its peaks.
public final class PeriodicSearch {
    private static final Comparator<Signal> BEST_FIRST =
            Comparator.comparingDouble(Signal::evidence).reversed();
    private static final int MOST_CLIMBS = 20;

    /// Climbing gains less than this factor, so a peak further below the best cannot win.
    private static final double MOST_GAIN = 1.35;

    private final List<BandScan> scans;
    private final Refiner refiner;
    private final PeriodRange range;
    private final List<Signal> peaks;

    /// @param densitySuns of the star, which sets the durations to try; null tries those of giants to M dwarfs
    public PeriodicSearch(Whitened curve, PeriodRange range, @Nullable Double densitySuns, Cores cores) {
        this(curve, range, BandScan.of(curve, Band.covering(range, densitySuns, curve.cellDays()), cores));
    }

    private PeriodicSearch(Whitened curve, PeriodRange range, List<BandScan> scans) {
        this.range = range;
        this.scans = scans;
        refiner = new Refiner(curve, range);
        var measured = new ArrayList<Signal>();
        for (BandScan scan : scans) {
            for (BandScan.Peak peak : scan.peaks) {
                if (range.contains(peak.ephemeris().periodDays())) {
                    measured.add(refiner.measure(peak.ephemeris(), peak.durationDays()));
                }
            }
        }
        measured.sort(BEST_FIRST);
        peaks = measured;
    }

    /// The same coarse peaks, measured in a curve from which a little has been taken since.
    PeriodicSearch in(Whitened changed) {
        return new PeriodicSearch(changed, range, scans);
    }

    /// How many pairs of a period and a phase the coarse pass would try, which its time goes with.
    public static double cells(PeriodRange range, @Nullable Double densitySuns, double spanDays, double cellDays) {
        return Band.covering(range, densitySuns, cellDays).stream()
                .mapToDouble(band -> band.cells(spanDays))
                .sum();
    }

    /// The signal with the most evidence among those that are wanted.
    public Optional<Signal> best(Predicate<Signal> wanted) {
        var climbed = new ArrayList<Signal>();
        double bestScore = 0;
        for (Signal peak : peaks) {
            if (climbed.size() == MOST_CLIMBS) break;
            if (peak.score() * MOST_GAIN <= bestScore || !wanted.test(peak)) continue;
            Signal signal = refiner.climb(peak, Refiner.ROUGH_STEP);
            if (signal.events() < 2 || !wanted.test(signal)) continue;
            climbed.add(signal);
            bestScore = Math.max(bestScore, signal.score());
        }
        climbed.sort(BEST_FIRST);
        return climbed.stream()
                .limit(3)
                .filter(signal -> signal.evidence() > climbed.getFirst().evidence() - 2)
                .map(refiner::best)
                .filter(signal -> range.contains(signal.periodDays()) && wanted.test(signal))
                .min(BEST_FIRST)
                .or(() -> climbed.stream().findFirst());
    }

    public Periodogram.Joined periodogram() {
        return Periodogram.join(scans.stream().map(scan -> scan.periodogram).toList());
    }
}
