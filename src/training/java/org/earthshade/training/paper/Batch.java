package org.earthshade.training.paper;

import static org.earthshade.simulation.PaperSimulator.CADENCE_MINUTES;
import static org.earthshade.simulation.PaperSimulator.SAMPLES;

import java.util.random.RandomGenerator;
import org.earthshade.simulation.PaperNoise;
import org.earthshade.simulation.PaperSimulator.Pair;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperTransit;

/// Fresh pairs for one training step: even rows hold noise, odd rows the same noise with a transit.
///
/// Most of the paper's transits are obvious and teach nothing. So hard cases are drawn more often and weighted
/// down by as much, which leaves the expected loss, and so the probabilities, those of the paper's population.
final class Batch {
    static final int PAIRS = 32;
    private static final int OFFERS = 12;

    final float[] micromag = new float[2 * PAIRS * SAMPLES];
    final float[] labels = new float[2 * PAIRS];
    final float[] weights = new float[2 * PAIRS];
    private final PaperTransit[] transits = new PaperTransit[PAIRS];

    Batch(Recipe recipe, int step) {
        var random = Split.TRAIN.random(recipe.firstSeed() + step);
        for (int i = 0; i < PAIRS; i++) {
            PaperNoise[] noises = new PaperNoise[OFFERS];
            PaperTransit[] offered = new PaperTransit[OFFERS];
            double[] interest = new double[OFFERS];
            for (int k = 0; k < OFFERS; k++) {
                noises[k] = PaperNoise.draw(random);
                interest[k] = 0.4 + Math.min(1, redMicromag(noises[k], 80) / 40);
            }
            Choice star = Choice.among(interest, random);
            PaperNoise noise = noises[star.index];
            for (int k = 0; k < OFFERS; k++) {
                offered[k] = PaperTransit.draw(random);
                interest[k] = Math.clamp(Math.pow(4.5 / eventSnr(noise, offered[k]), 3), 0.03, 1);
            }
            Choice transit = Choice.among(interest, random);
            transits[i] = offered[transit.index];
            float[][] rows = recipe.trainingRows(new Pair(noise, transits[i], noise.realiseMicromag(random)), random);
            for (int k = 0; k < 2; k++) System.arraycopy(rows[k], 0, micromag, (2 * i + k) * SAMPLES, SAMPLES);
            labels[2 * i + 1] = 1;
            weights[2 * i] = (float) star.weight;
            weights[2 * i + 1] = (float) (star.weight * transit.weight);
        }
    }

    /// For each curve and each position of a layer: 1 where a transit is centred in its view, fading to 0.
    float[] localLabels(int layer) {
        int step = 1;
        int view = 1;
        for (int i = 0; i <= layer; i++) {
            view += (PaperCnn.TAPS[i] - 1) * step;
            step *= PaperCnn.STRIDE;
        }
        int positions = (SAMPLES - view) / step + 1;
        float[] local = new float[2 * PAIRS * positions];
        for (int i = 0; i < PAIRS; i++) {
            for (int position = 0; position < positions; position++) {
                double minutes = (position * step + (view - 1) / 2.0) * CADENCE_MINUTES - transits[i].epochMinutes();
                double away = Math.abs(Math.IEEEremainder(minutes, transits[i].periodMinutes())) / CADENCE_MINUTES;
                local[(2 * i + 1) * positions + position] = (float) Math.clamp(2 - away / (0.75 * step), 0, 1);
            }
        }
        return local;
    }

    /// Roughly how far one transit stands out.
    private static double eventSnr(PaperNoise noise, PaperTransit transit) {
        double white = noise.whiteMicromag() / Math.sqrt(transit.durationMinutes() / CADENCE_MINUTES);
        return transit.depthMicromag() / Math.hypot(white, redMicromag(noise, transit.durationMinutes()));
    }

    /// Roughly the part of the red noise that looks like a dip of this length.
    private static double redMicromag(PaperNoise noise, double durationMinutes) {
        double ratio = 2 * noise.redMinutes() / durationMinutes;
        return noise.redMicromag() * Math.sqrt(ratio / (1 + ratio * ratio * ratio));
    }

    /// Sampling with importance weights: one offer is taken in proportion to its interest.
    private record Choice(int index, double weight) {
        static Choice among(double[] interest, RandomGenerator random) {
            double total = 0;
            for (double value : interest) total += value;
            double left = random.nextDouble(total) - interest[0];
            int index = 0;
            while (left > 0 && index < interest.length - 1) left -= interest[++index];
            return new Choice(index, total / interest.length / interest[index]);
        }
    }
}
