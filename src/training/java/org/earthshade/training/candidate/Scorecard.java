package org.earthshade.training.candidate;

import java.util.Arrays;
import java.util.List;
import org.earthshade.model.ModelCard.Metric;
import org.earthshade.vetting.CandidateNetwork.Odds;
import org.earthshade.vetting.Verdict;

/// Tallies the network's answers on unseen signals.
final class Scorecard {
    private static final int CLASSES = Verdict.values().length;
    private static final int BINS = 10;

    private final int[][] confusion = new int[CLASSES][CLASSES];
    private final double[] calibrationGaps = new double[BINS];
    private double loss;
    private int count;

    void add(float[] probabilities, Verdict truth) {
        var odds = new Odds(probabilities[0], probabilities[1], probabilities[2]);
        confusion[truth.ordinal()][odds.verdict().ordinal()]++;
        calibrationGaps[Math.min(BINS - 1, (int) (odds.planet() * BINS))] +=
                odds.planet() - (truth == Verdict.PLANET_CANDIDATE ? 1 : 0);
        loss -= Math.log(Math.max(probabilities[truth.ordinal()], 1e-9));
        count++;
    }

    List<Metric> metrics(String method) {
        double gap = 0;
        for (double binGap : calibrationGaps) gap += Math.abs(binGap);
        return List.of(
                new Metric("planets called planets", share(Verdict.PLANET_CANDIDATE, Verdict.PLANET_CANDIDATE), method),
                new Metric(
                        "binaries called binaries", share(Verdict.ECLIPSING_BINARY, Verdict.ECLIPSING_BINARY), method),
                new Metric(
                        "binaries called planets", share(Verdict.ECLIPSING_BINARY, Verdict.PLANET_CANDIDATE), method),
                new Metric("noise called planets", share(Verdict.FALSE_ALARM, Verdict.PLANET_CANDIDATE), method),
                new Metric("calibration error of the planet probability", rounded(gap / count), method),
                new Metric("cross-entropy", rounded(loss / count), method));
    }

    private double share(Verdict truth, Verdict called) {
        int[] row = confusion[truth.ordinal()];
        return rounded((double) row[called.ordinal()] / Arrays.stream(row).sum());
    }

    private static double rounded(double value) {
        return Math.round(value * 1e4) / 1e4;
    }
}
