package org.earthshade.training.paper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.earthshade.astro.Robust;
import org.earthshade.model.Share;

/// The detection rate against the false-positive rate, from the scores of pairs without and with their transits.
/// A score must be above the threshold to count, so ties never help.
final class Roc {
    private static final int RESAMPLES = 1000;

    private final double[] noise;
    private final int[] noiseOrder;
    private final int[] transitOrder;

    /// For each noise curve, highest first, how many transits score above it.
    private final int[] transitsAbove;

    Roc(double[] noise, double[] transit) {
        this.noise = noise;
        noiseOrder = highestFirst(noise);
        transitOrder = highestFirst(transit);
        transitsAbove = new int[noise.length];
        for (int rank = 0, above = 0; rank < noise.length; rank++) {
            while (above < transit.length && transit[transitOrder[above]] > noise[noiseOrder[rank]]) above++;
            transitsAbove[rank] = above;
        }
    }

    double threshold(double falsePositiveRate) {
        return noise[noiseOrder[allowed(falsePositiveRate)]];
    }

    /// The intervals come from resampling the pairs, so they hold the threshold's own uncertainty too.
    ///
    /// @param falsePositiveRates rising, and under one
    List<Share> detected(double... falsePositiveRates) {
        int pairs = noise.length;
        var random = new SplittableRandom(1);
        double[][] resampled = new double[falsePositiveRates.length][RESAMPLES];
        int[] copies = new int[pairs];
        for (int resample = 0; resample < RESAMPLES; resample++) {
            Arrays.fill(copies, 0);
            for (int i = 0; i < pairs; i++) copies[random.nextInt(pairs)]++;
            double[] rates = rates(copies, falsePositiveRates);
            for (int k = 0; k < rates.length; k++) resampled[k][resample] = rates[k];
        }
        Arrays.fill(copies, 1);
        double[] rates = rates(copies, falsePositiveRates);
        List<Share> shares = new ArrayList<>();
        for (int k = 0; k < rates.length; k++) {
            shares.add(new Share(rates[k], Robust.quantile(resampled[k], 0.025), Robust.quantile(resampled[k], 0.975)));
        }
        return shares;
    }

    private double[] rates(int[] copies, double[] falsePositiveRates) {
        double[] rates = new double[falsePositiveRates.length];
        int rank = 0;
        int alarms = 0;
        int counted = 0;
        int found = 0;
        for (int k = 0; k < rates.length; k++) {
            while (alarms + copies[noiseOrder[rank]] <= allowed(falsePositiveRates[k])) {
                alarms += copies[noiseOrder[rank++]];
            }
            while (counted < transitsAbove[rank]) found += copies[transitOrder[counted++]];
            rates[k] = (double) found / copies.length;
        }
        return rates;
    }

    private int allowed(double falsePositiveRate) {
        return (int) (falsePositiveRate * noise.length);
    }

    private static int[] highestFirst(double[] scores) {
        return IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -scores[i]))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
