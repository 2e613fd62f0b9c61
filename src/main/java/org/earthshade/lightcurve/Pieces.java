package org.earthshade.lightcurve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.earthshade.astro.Robust;

/// Cuts a file that joins several quarters, sectors or nights where they meet, and finds each one's normal level.
final class Pieces {
    /// TESS pauses for about five hours between sectors; other missions and the daytime for longer.
    private static final double LEAST_GAP_DAYS = 0.15;

    /// Longer than any transit, so that a change of level between two such runs cannot be one.
    private static final double LONG_RUN_DAYS = 2;

    private static final double FAR_APART_DAYS = 20;
    private static final double LONGEST_VISIT_DAYS = 100;
    private static final int FEWEST_IN_A_RUN = 30;
    private static final int FEWEST_FOR_NOISE = 400;
    private static final int EDGE_SAMPLES = 15;
    private static final int BINS_IN_A_NIGHT = 16;

    /// Samples with no gap among them.
    private record Run(
            int from, int to, double spanDays, double cadenceDays, double level, double sigma, double noise) {
        static Run of(Samples all, int from, int to) {
            Samples run = all.slice(from, to);
            double[] few = Samples.few(run.flux());
            return new Run(
                    from,
                    to,
                    run.spanDays(),
                    run.cadenceDays(),
                    Robust.median(few),
                    Robust.sigma(few),
                    Samples.scatter(run.flux()));
        }

        int size() {
            return to - from;
        }
    }

    private Pieces() {}

    /// Where runs start, followed by the size.
    static int[] runEdges(Samples samples) {
        double[] time = samples.timeDays();
        double gap = Math.max(LEAST_GAP_DAYS, Math.min(4 * samples.cadenceDays(), 0.5));
        return IntStream.rangeClosed(0, time.length)
                .filter(i -> i == 0 || i == time.length || time[i] - time[i - 1] > gap)
                .toArray();
    }

    /// Data from space are cut wherever two long runs differ. Nights are cut apart only where their levels differ by
    /// more than a transit could, since a survey's night may lie wholly inside one.
    static List<Samples> split(Samples samples) {
        int[] edges = runEdges(samples);
        if (edges.length == 2) return List.of(samples);
        List<Run> runs = IntStream.range(1, edges.length)
                .filter(i -> edges[i] - edges[i - 1] >= FEWEST_IN_A_RUN)
                .mapToObj(i -> Run.of(samples, edges[i - 1], edges[i]))
                .toList();
        List<Run> longRuns =
                runs.stream().filter(run -> run.spanDays >= LONG_RUN_DAYS).toList();
        boolean continuous = 2L * longRuns.stream().mapToInt(Run::size).sum() > samples.size();
        List<Run> compared = continuous ? longRuns : runs;
        List<Samples> pieces = new ArrayList<>();
        int from = 0;
        for (int i = 1; i < compared.size(); i++) {
            Run before = compared.get(i - 1);
            Run after = compared.get(i);
            int[] gaps = Arrays.copyOfRange(
                    edges, Arrays.binarySearch(edges, before.to), Arrays.binarySearch(edges, after.from) + 1);
            int cut = greatest(gaps, at -> step(samples, edges, at));
            // A star that varies differs from run to run too, but joins up across the gap.
            double change = Math.min(Math.abs(after.level - before.level), step(samples, edges, cut));
            if (!(continuous ? isLarge(change, before, after, 0.005, 2) : isLarge(change, before, after, 0.04, 8))) {
                if (!continuous || !otherVisit(samples, before, after)) continue;
                cut = greatest(gaps, at -> samples.timeDays()[at] - samples.timeDays()[at - 1]);
            }
            pieces.add(samples.slice(from, cut));
            from = cut;
        }
        pieces.add(samples.slice(from, samples.size()));
        return pieces;
    }

    private static boolean isLarge(double change, Run before, Run after, double share, double sigmas) {
        double level = Math.max(Math.abs(before.level), Math.abs(after.level));
        return change > share * level && change > sigmas * Math.max(before.sigma, after.sigma);
    }

    private static boolean otherVisit(Samples samples, Run before, Run after) {
        boolean noiseKnown =
                Math.min(before.size(), after.size()) >= FEWEST_FOR_NOISE && samples.spanDays() > LONGEST_VISIT_DAYS;
        return ratio(before.cadenceDays, after.cadenceDays) > 1.3
                || samples.timeDays()[after.from] - samples.timeDays()[before.to - 1] > FAR_APART_DAYS
                || (noiseKnown && ratio(before.noise, after.noise) > 1.3);
    }

    private static double ratio(double one, double other) {
        return Math.max(one, other) / Math.min(one, other);
    }

    /// Short runs may lie between two long ones, so there can be several gaps to choose from.
    private static int greatest(int[] gaps, IntToDoubleFunction measure) {
        return IntStream.of(gaps)
                .boxed()
                .max(Comparator.comparingDouble(measure::applyAsDouble))
                .orElseThrow();
    }

    /// How far the flux moves across the gap before sample `at`.
    private static double step(Samples samples, int[] edges, int at) {
        int edge = Arrays.binarySearch(edges, at);
        return Math.abs(Robust.median(samples.flux(), at, Math.min(at + EDGE_SAMPLES, edges[edge + 1]))
                - Robust.median(samples.flux(), Math.max(at - EDGE_SAMPLES, edges[edge - 1]), at));
    }

    /// The median, unless this is one night, which may be mostly transit: then the median of its highest plateau.
    static double level(Samples piece) {
        double[] flux = piece.flux();
        double median = Robust.median(flux);
        int bins = Math.min(BINS_IN_A_NIGHT, flux.length / 5);
        if (piece.spanDays() > 1 || bins < BINS_IN_A_NIGHT / 3) return median;
        double[] levels = new double[bins];
        Arrays.setAll(levels, bin -> Robust.median(flux, bin * flux.length / bins, (bin + 1) * flux.length / bins));
        Arrays.sort(levels);
        // The second highest, so that one flare or satellite trail cannot set the level.
        double top = levels[bins - 2];
        double error = 1.25 * Samples.scatter(flux) / Math.sqrt((double) flux.length / bins);
        if (top - median <= 3 * error) return median;
        return Robust.median(
                Arrays.stream(levels).filter(level -> level >= top - 3 * error).toArray());
    }
}
