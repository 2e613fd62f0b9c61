package org.earthshade.training.candidate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.earthshade.astro.Cores;
import org.earthshade.model.ModelCard;
import org.earthshade.model.ModelCard.Metric;
import org.earthshade.model.Models;
import org.earthshade.model.OnnxModel;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.ProjectFolders;
import org.earthshade.training.candidate.Examples.Example;
import org.earthshade.vetting.CandidateNetwork;
import org.earthshade.vetting.Features;
import org.earthshade.vetting.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "candidate",
        description = "Trains the network that tells planets from binaries and noise. A stopped run resumes;"
                + " after changing the pipeline, delete target/training/candidate first.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class TrainCandidate implements Callable<Integer> {
    @Option(names = "--curves", description = "How many light curves to search for examples.")
    private int curves = Scenes.ORDINARY_SCENES + 6000;

    @Option(names = "--epochs")
    private int epochs = 30;

    @Option(names = "--seed")
    private long seed = 1;

    @Option(names = "--cores", description = "ONE or ALL.")
    private Cores cores = Cores.ALL;

    /// The network that never saw one fold's stars, kept for `evaluate real`.
    static Path foldFile(int fold) {
        return ProjectFolders.root().resolve("src/training/folds/%s-%d.onnx".formatted(CandidateNetwork.NAME, fold));
    }

    @Override
    public Integer call() throws IOException {
        var scenes = new Scenes(cores.map(KnownStar.all(), RealBackground::of), seed);
        Path folder = ProjectFolders.work().resolve("candidate/seed-" + seed);
        List<Example> examples =
                Examples.gather(scenes, Math.ceilDiv(curves, Examples.SCENES_PER_BATCH), folder, cores);
        var real = new Scorecard();
        var simulated = new Scorecard();
        Files.createDirectories(foldFile(0).getParent());
        // One network without each fold, and a last with them all.
        List<byte[]> networks =
                cores.map(IntStream.rangeClosed(0, KnownStar.FOLDS).boxed().toList(), fold -> {
                    byte[] trained = Committee.train(
                                    examples.stream()
                                            .filter(e -> foldOf(e) != fold)
                                            .toList(),
                                    epochs,
                                    seed)
                            .toOnnx();
                    System.err.printf("Trained network %d of %d%n", fold + 1, KnownStar.FOLDS + 1);
                    return trained;
                });
        for (int fold = 0; fold < KnownStar.FOLDS; fold++) {
            byte[] onnx = networks.get(fold);
            Files.write(foldFile(fold), onnx);
            try (var model = new OnnxModel(onnx)) {
                for (Example example : examples) {
                    if (foldOf(example) != fold) continue;
                    (example.fold() == Scenes.SIMULATED ? simulated : real)
                            .add(model.run(example.features())[0], example.label());
                }
            }
        }
        var metrics = new ArrayList<>(
                real.metrics("signals in real stars' curves, injected or not; five folds split by star"));
        metrics.addAll(simulated.metrics("signals in simulated curves; five folds split by curve"));
        byte[] onnx = networks.getLast();
        ModelFiles.write(onnx, card(onnx, examples, metrics));
        metrics.forEach(
                metric -> System.out.printf("%-48s %.4f  %s%n", metric.name(), metric.value(), metric.method()));
        return 0;
    }

    private static int foldOf(Example example) {
        return example.fold() == Scenes.SIMULATED ? example.scene() % KnownStar.FOLDS : example.fold();
    }

    private ModelCard card(byte[] onnx, List<Example> examples, List<Metric> metrics) {
        List<String> counts = List.of(Verdict.values()).stream()
                .map(label -> examples.stream().filter(e -> e.label() == label).count() + " " + label.label())
                .toList();
        return new ModelCard(
                CandidateNetwork.NAME,
                "Says whether a signal that the search found is a planet, an eclipsing binary or noise.",
                Models.sha256(onnx),
                "What the pipeline found in %d light curves (%s). Of the first 36,000, 45%% are excerpts of public Kepler, K2, TESS and CoRoT curves, stretched, reversed, inverted or with bodies injected; 30%% are simulated stars; 25%% are Zucker & Giryes's simulation. The rest hold rare bodies: wandering, very short or very long orbits, and flat-bottomed binaries. Labels are the injected truth or the public catalogs'."
                        .formatted(curves, String.join(", ", counts)),
                "PyTorch through JavaCPP: the mean of three networks of two hidden layers, Adam with weight decay, one cycle of %d epochs, jittered inputs."
                        .formatted(epochs),
                seed,
                ModelFiles.commit(),
                Features.NAMES,
                List.of(Verdict.values()).stream().map(Verdict::label).toList(),
                metrics,
                List.of(
                        "Probabilities hold where about half the curves have a transit or an eclipse, as in training. In a blind survey far fewer do, and a weak signal is less likely than it says.",
                        "A faint binary blended with the star, with no secondary eclipse, looks like a planet in flux alone.",
                        "It has seen few ground-based curves, and none that is real."));
    }
}
