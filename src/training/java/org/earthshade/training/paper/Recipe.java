package org.earthshade.training.paper;

import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Pair;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.earthshade.vetting.PaperNetwork;
import org.earthshade.vetting.PaperWindow;

/// The three forms of the paper's network. Each starts from the weights of the one before it.
enum Recipe {
    CLEAN(Variant.CLEAN, 5000, 0.004),
    ARTIFACTS(Variant.ARTIFACTS, 3000, 0.002),
    SERVED(Variant.ARTIFACTS, 2000, 0.002);

    /// The share of the served network's pairs that are made to look like a TESS sector.
    private static final double SURVEY_SHARE = 0.6;

    /// What it is validated on.
    final Variant variant;

    final int steps;
    final double peakRate;

    Recipe(Variant variant, int steps, double peakRate) {
        this.variant = variant;
        this.steps = steps;
        this.peakRate = peakRate;
    }

    String modelName() {
        return "paper-" + name().toLowerCase(Locale.ROOT);
    }

    List<String> inputs() {
        return this == SERVED ? PaperNetwork.INPUTS : List.of("6144 samples at 5 minutes, in micromagnitudes");
    }

    /// Of the training split's seeds, far above those that number single pairs.
    int firstSeed() {
        return (ordinal() + 1) * 100_000_000;
    }

    /// A clean pair, spoiled as this recipe asks, as the network's two inputs.
    float[][] trainingRows(Pair pair, RandomGenerator random) {
        if (this == ARTIFACTS || (this == SERVED && random.nextDouble() < 0.4)) {
            PaperSimulator.addArtifacts(pair.noiseMicromag(), random);
        }
        if (this == SERVED && random.nextDouble() < SURVEY_SHARE) {
            SurveyEffects.addTo(pair.noiseMicromag(), pair.noise().whiteMicromag(), random);
            pair = new Pair(pair.noise(), SurveyEffects.varied(pair.transit(), random), pair.noiseMicromag());
        }
        return new float[][] {input(pair, false), input(pair, true)};
    }

    float[] input(Pair pair, boolean withTransit) {
        double[] micromag = pair.micromag(withTransit);
        if (this == SERVED) return PaperWindow.of(micromag).input();
        float[] row = new float[micromag.length];
        for (int i = 0; i < row.length; i++) row[i] = (float) micromag[i];
        return row;
    }
}
