package org.earthshade.training.paper;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.earthshade.input.InputException;
import org.earthshade.model.ModelCard;
import org.earthshade.model.ModelCard.Metric;
import org.earthshade.model.Models;
import org.earthshade.model.OnnxModel;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.ProjectFolders;
import org.earthshade.vetting.PaperNetwork;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "paper",
        description = "The network of Zucker & Giryes 2018: clean, then with artifacts, then as served. A run that is"
                + " stopped resumes from its checkpoint in target/training/paper.",
        mixinStandardHelpOptions = true)
public final class TrainPaperCommand implements Callable<Integer> {
    private static final int VALIDATION_PAIRS = 4000;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--until",
            paramLabel = "FORM",
            description = "Stop after clean, artifacts or served (the default).")
    private Recipe last = Recipe.SERVED;

    @Option(names = "--length", paramLabel = "FACTOR", description = "Scales the number of steps (default: 1).")
    private double length = 1;

    @Override
    public Integer call() throws IOException {
        if (!(length >= 0.001 && length <= 1000)) throw new InputException("--length must be between 0.001 and 1000.");
        PrintWriter progress = spec.commandLine().getErr();
        Path folder = ProjectFolders.work().resolve("paper");
        Trainer parent = null;
        for (Recipe recipe : List.of(Recipe.values()).subList(0, last.ordinal() + 1)) {
            int steps = (int) Math.round(recipe.steps * length);
            var trainer = new Trainer(recipe, steps, folder);
            if (parent != null && trainer.stepsDone() == 0) trainer.inherit(parent);
            trainer.train(steps, progress);
            byte[] onnx = trainer.network.toOnnx(recipe.modelName());
            ModelCard card = card(recipe, steps, onnx, progress);
            ModelFiles.write(onnx, card);
            for (Metric metric : card.metrics()) {
                spec.commandLine()
                        .getOut()
                        .printf(Locale.ROOT, "%s: %s %.4f%n", card.name(), metric.name(), metric.value());
            }
            parent = trainer;
        }
        return 0;
    }

    private static ModelCard card(Recipe recipe, int steps, byte[] onnx, PrintWriter progress) {
        return new ModelCard(
                recipe.modelName(),
                purpose(recipe),
                Models.sha256(onnx),
                String.format(Locale.ROOT, "%,d fresh pairs, each seen once, of %s", steps * Batch.PAIRS, data(recipe)),
                "LibTorch 2.10, the paper's four convolutions and dense layer, cross-entropy. Departures from the paper:"
                        + " no ReLU before the softmax; dense weights shared between positions; Muon for the inner"
                        + " convolutions and Adam for the rest, in one cycle; first kernels that start as edges and"
                        + " boxes; hard pairs drawn more often and weighted down to match; a loss on where the transits"
                        + " are, which fades to nothing.",
                Trainer.SEED,
                ModelFiles.commit(),
                recipe.inputs(),
                List.of("logit of no transit", "logit of a transit"),
                metrics(recipe, onnx, progress),
                List.of(
                        "It looks only for periods of 0.69 to 4.24 days, and gives no period.",
                        "Its probabilities assume that half of all curves hold a transit, far more than in any survey.",
                        recipe == Recipe.SERVED
                                ? String.format(
                                        Locale.ROOT,
                                        "It declines a curve that fills under %.0f%% of its 21 days, or whose hourly"
                                                + " means scatter by over %.1f times the white noise. It cannot tell a"
                                                + " planet from an eclipsing binary.",
                                        100 * PaperNetwork.LEAST_COVERAGE,
                                        PaperNetwork.MOST_VARIABILITY)
                                : "It reproduces the paper and is never run on uploads: it knows no gaps or other noise."));
    }

    private static List<Metric> metrics(Recipe recipe, byte[] onnx, PrintWriter progress) {
        try (var model = new OnnxModel(onnx)) {
            var result = Scorer.network(recipe, model)
                    .score(Split.VALIDATION, recipe.variant, VALIDATION_PAIRS, progress)
                    .result();
            String method = "%d unseen validation pairs (%s), half of the curves with a transit"
                    .formatted(VALIDATION_PAIRS, recipe.variant.name().toLowerCase(Locale.ROOT));
            return List.of(
                    new Metric(
                            "detected at 1% false positives", result.detected().value(), method),
                    new Metric(
                            "expected calibration error",
                            Objects.requireNonNull(result.reliability()).calibrationError(),
                            method));
        }
    }

    private static String purpose(Recipe recipe) {
        return switch (recipe) {
            case CLEAN -> "The network of Zucker & Giryes 2018, for their clean simulation.";
            case ARTIFACTS -> "The network of Zucker & Giryes 2018, for their simulation with artifacts.";
            case SERVED ->
                "The network of Zucker & Giryes 2018, adapted to real curves: a second opinion on each upload.";
        };
    }

    private static String data(Recipe recipe) {
        return switch (recipe) {
            case CLEAN -> "the paper's simulation. Periods start at 1,000 minutes, a limit that is our choice.";
            case ARTIFACTS -> "the paper's simulation with artifacts, starting from paper-clean.";
            case SERVED ->
                "both of the paper's simulations, most with gaps, spots, pulsations, granulation, flares, stray dips"
                        + " or deeper transits added, starting from paper-artifacts. No real curve.";
        };
    }
}
