package org.earthshade.vetting;

import java.util.List;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.model.Models;
import org.earthshade.model.OnnxModel;
import org.jspecify.annotations.Nullable;

/// The convolutional network of Zucker & Giryes 2018, as a second opinion. It shares nothing with the search: it reads
/// the unfolded curve, and knows no period. docs/paper.md has the measurements behind its limits.
public final class PaperNetwork {
    public static final String MODEL = "paper-served";
    public static final List<String> INPUTS = List.of("6144 samples at 5 minutes: detrended, scaled, zero in gaps");

    public static final double LEAST_COVERAGE = 0.6;
    public static final double MOST_VARIABILITY = 2;

    private final OnnxModel model;

    /// @param probability that the curve holds transits, at even odds beforehand; null where the network is not to be
    ///     trusted
    /// @param note why there is no probability, or else what it covers
    public record Opinion(@Nullable Double probability, String note) {}

    public PaperNetwork(OnnxModel model) {
        this.model = model;
    }

    public static PaperNetwork load() {
        return new PaperNetwork(Models.load(MODEL, INPUTS));
    }

    public Opinion assess(LightCurve curve) {
        if (curve.segments().stream().noneMatch(PaperWindow::isFine)) {
            return new Opinion(null, "The paper's network needs a sample at least every 5 minutes.");
        }
        var filled = PaperWindow.covering(curve).stream()
                .filter(window -> window.coverage() >= LEAST_COVERAGE)
                .toList();
        if (filled.isEmpty()) {
            return new Opinion(
                    null, "The paper's network needs 13 days of data, at 5 minutes or finer, within a span of 21.");
        }
        float[][] quiet = filled.stream()
                .filter(window -> window.variability() <= MOST_VARIABILITY)
                .map(PaperWindow::input)
                .toArray(float[][]::new);
        if (quiet.length == 0) {
            return new Opinion(
                    null,
                    "This star varies from hour to hour by more than the paper's network can tell from transits.");
        }
        // Windows overlap and share a star, so their evidence is averaged and not added.
        double logOdds = 0;
        for (float[] window : quiet) logOdds += logOdds(model, window) / quiet.length;
        return new Opinion(
                probability(logOdds),
                ("The paper's network looks only for periods of 0.7 to 4.2 days, so a low value says nothing about"
                                + " longer ones. It read %d %s of 21 days.")
                        .formatted(quiet.length, quiet.length == 1 ? "stretch" : "stretches"));
    }

    /// What any form of the network makes of one input.
    public static double logOdds(OnnxModel model, float[] input) {
        float[] logits = model.run(input)[0];
        return logits[1] - logits[0];
    }

    /// The paper's softmax, in double precision so that probabilities near one still rank.
    public static double probability(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
