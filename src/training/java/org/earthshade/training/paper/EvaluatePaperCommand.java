package org.earthshade.training.paper;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.earthshade.input.InputException;
import org.earthshade.model.Models;
import org.earthshade.model.PaperEvaluation;
import org.earthshade.model.PaperEvaluation.Detector;
import org.earthshade.model.PaperEvaluation.Model;
import org.earthshade.model.PaperEvaluation.Result;
import org.earthshade.model.Share;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.ProjectFolders;
import org.earthshade.vetting.CandidateNetwork;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "paper",
        description = "The test of Zucker & Giryes 2018, clean and with artifacts. Each detector's figures go to"
                + " models/evaluation, and its scores to target/training/paper.",
        mixinStandardHelpOptions = true)
public final class EvaluatePaperCommand implements Callable<Integer> {
    private static final int LEAST_PAIRS = 100;
    private static final String ROW = "%-21s%-11s%-24s%7s%14s  %-24s%s%n";

    @Spec
    private CommandSpec spec;

    @Option(names = "--pairs", paramLabel = "N", description = "How many pairs (default: the paper's 16,667).")
    private int pairs = PaperSimulator.TEST_PAIRS;

    @Option(
            names = "--detectors",
            split = ",",
            paramLabel = "NAME",
            description = "Any of baseline, network, served and pipeline (default: all). The others' figures stay.")
    private List<Detector> detectors = List.of(Detector.values());

    @Option(names = "--validation", description = "Use the validation pairs, as for tuning, and store no figures.")
    private boolean validation;

    @Override
    public Integer call() throws IOException {
        if (pairs < LEAST_PAIRS) throw new InputException("A rate of 1% needs at least " + LEAST_PAIRS + " pairs.");
        PrintWriter out = spec.commandLine().getOut();
        out.printf("%d pairs, at 1%% false positives, with 95%% intervals%n", pairs);
        out.printf(ROW, "detector", "set", "detected", "misses", "false alarms", "right period", "calibration error");
        for (Detector detector : detectors) {
            var evaluation = new PaperEvaluation(
                    detector, pairs, models(detector), run(detector, Variant.CLEAN), run(detector, Variant.ARTIFACTS));
            if (!validation) ModelFiles.writeJson(detector.file(), evaluation);
        }
        return 0;
    }

    private Result run(Detector detector, Variant variant) throws IOException {
        Split split = validation ? Split.VALIDATION : Split.TEST;
        Scores scores = scorer(detector, variant)
                .score(split, variant, pairs, spec.commandLine().getErr());
        save(scores, "%s-%s-%s.csv".formatted(split, detector, variant).toLowerCase(Locale.ROOT));
        Result result = scores.result();
        spec.commandLine()
                .getOut()
                .printf(
                        ROW,
                        detector.label(),
                        variant.name().toLowerCase(Locale.ROOT),
                        percent(result.detected()),
                        result.misses(),
                        result.falseAlarms(),
                        percent(result.rightPeriod()),
                        result.reliability() == null
                                ? "-"
                                : result.reliability().calibrationError());
        return result;
    }

    private static Scorer scorer(Detector detector, Variant variant) {
        return switch (detector) {
            case BASELINE -> Scorer.baseline(variant);
            case NETWORK -> shipped(variant == Variant.CLEAN ? Recipe.CLEAN : Recipe.ARTIFACTS);
            case SERVED -> shipped(Recipe.SERVED);
            case PIPELINE -> Scorer.pipeline();
        };
    }

    private static Scorer shipped(Recipe recipe) {
        return Scorer.network(recipe, Models.load(recipe.modelName(), recipe.inputs()));
    }

    private static List<Model> models(Detector detector) {
        Stream<String> names = switch (detector) {
            case BASELINE -> Stream.of();
            case NETWORK -> Stream.of(Recipe.CLEAN.modelName(), Recipe.ARTIFACTS.modelName());
            case SERVED -> Stream.of(Recipe.SERVED.modelName());
            case PIPELINE -> Stream.of(CandidateNetwork.NAME);
        };
        return names.map(name -> new Model(name, Models.card(name).onnxSha256()))
                .toList();
    }

    private static void save(Scores scores, String file) throws IOException {
        Path path =
                Files.createDirectories(ProjectFolders.work().resolve("paper")).resolve(file);
        try (var csv = new PrintWriter(Files.newBufferedWriter(path))) {
            csv.println("index,effective_snr,period_days,score_without,score_with,period_found_days");
            int index = 0;
            for (Scores.Row row : scores.rows()) {
                csv.printf(
                        "%s,%s,%s,%s,%s,%s%n",
                        index++,
                        row.effectiveSnr(),
                        row.transit().ephemeris().periodDays(),
                        row.without().score(),
                        row.with().score(),
                        Objects.toString(row.with().periodDays(), ""));
            }
        }
    }

    static String percent(@Nullable Share share) {
        return share == null
                ? "-"
                : String.format(
                        Locale.ROOT, "%.2f%% (%.2f-%.2f)", 100 * share.value(), 100 * share.low(), 100 * share.high());
    }
}
