package org.earthshade.training.candidate;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.earthshade.analysis.Candidate;
import org.earthshade.analysis.Pipeline;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Robust;
import org.earthshade.model.OnnxModel;
import org.earthshade.model.ShareTable;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.ShareTables;
import org.earthshade.training.candidate.StarResult.Match;
import org.earthshade.vetting.CandidateNetwork;
import org.earthshade.vetting.Verdict;
import picocli.CommandLine.Command;

@Command(
        name = "real",
        description =
                "Searches the public stars blind, each with the network that never saw it, and lists every mistake.",
        mixinStandardHelpOptions = true)
public final class EvaluateReal implements Callable<Integer> {
    private static final double CLEAR_SNR = 9;
    private static final double MEASURABLE_SNR = 15;

    @Override
    public Integer call() throws IOException {
        Pipeline shipped = Pipeline.load().on(Cores.ONE);
        var pipelines = new ArrayList<Pipeline>();
        for (int fold = 0; fold < KnownStar.FOLDS; fold++) {
            pipelines.add(shipped.with(
                    new CandidateNetwork(new OnnxModel(Files.readAllBytes(TrainCandidate.foldFile(fold))))));
        }
        List<StarResult> results =
                Cores.ALL.map(KnownStar.all(), star -> StarResult.of(star, pipelines.get(star.fold())));
        List<Match> matches =
                results.stream().flatMap(result -> result.matches().stream()).toList();
        List<Match> planets = matches.stream()
                .filter(m -> m.known().isPlanet() && m.known().recoverable())
                .toList();
        List<Match> clear = planets.stream()
                .filter(m -> m.known().snr() >= CLEAR_SNR && m.known().transits() >= 3)
                .toList();
        List<Match> binaries = matches.stream()
                .filter(m -> m.known().isBinary() && m.known().recoverable())
                .toList();
        List<String> invented =
                results.stream().flatMap(result -> result.invented().stream()).toList();
        List<String> failed =
                results.stream().flatMap(result -> result.failure().stream()).toList();

        planets.stream().filter(m -> !m.is(Verdict.PLANET_CANDIDATE)).forEach(m -> print("missed planet  %s", m));
        binaries.stream().filter(m -> !m.is(Verdict.ECLIPSING_BINARY)).forEach(m -> print("missed binary  %s", m));
        invented.forEach(line -> print("false alarm    %s", line));
        failed.forEach(line -> print("failed         %s", line));
        print("");
        count("recoverable planets found", planets, Verdict.PLANET_CANDIDATE);
        count("  with SNR 9 or more and three or more transits", clear, Verdict.PLANET_CANDIDATE);
        for (StarResult result : results) {
            List<Match> system =
                    result.matches().stream().filter(planets::contains).toList();
            if (system.size() >= 6) count("  of " + result.star().folder(), system, Verdict.PLANET_CANDIDATE);
        }
        count("binaries called binaries", binaries, Verdict.ECLIPSING_BINARY);
        count("binaries called planets", binaries, Verdict.PLANET_CANDIDATE);
        print("%-52s %d", "planet candidates that match nothing known", invented.size());
        print("%-52s %d of %d", "stars that failed", failed.size(), results.size());
        List<Match> measurable =
                planets.stream().filter(m -> m.known().snr() > MEASURABLE_SNR).toList();
        medianError("depth", measurable, Candidate::depthPpm, KnownStar.Known::depthPpm);
        medianError("duration", measurable, Candidate::durationHours, KnownStar.Known::durationHours);

        List<Predicate<Match>> verdicts =
                List.of(m -> m.is(Verdict.PLANET_CANDIDATE), m -> m.is(Verdict.ECLIPSING_BINARY));
        ModelFiles.writeJson(
                ShareTable.REAL_FILE,
                new ShareTable(
                        "Known planets and binaries",
                        "A blind search of %d Kepler, K2, TESS and CoRoT stars with default settings, each judged by a network that never saw that star. The period must match within 0.5%%. In all, %d planet candidates matched nothing in the catalogs."
                                .formatted(results.size(), invented.size()),
                        List.of("Called a planet", "Called a binary"),
                        List.of(
                                ShareTables.row(
                                        "Planets with two or more transits and SNR 7.1 or more", planets, verdicts),
                                ShareTables.row(
                                        "Planets with three or more transits and SNR 9 or more", clear, verdicts),
                                ShareTables.row("Eclipsing binaries", binaries, verdicts))));
        return failed.isEmpty() ? 0 : 1;
    }

    private static void count(String label, List<Match> matches, Verdict verdict) {
        print(
                "%-52s %d of %d",
                label, matches.stream().filter(m -> m.is(verdict)).count(), matches.size());
    }

    private static void medianError(
            String name,
            List<Match> matches,
            ToDoubleFunction<Candidate> found,
            ToDoubleFunction<KnownStar.Known> known) {
        double[] errors = matches.stream()
                .flatMap(m -> m.found().stream()
                        .map(c -> Math.abs(found.applyAsDouble(c) / known.applyAsDouble(m.known()) - 1)))
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite)
                .toArray();
        print(
                "%-52s %.1f%% (%d planets)",
                "median error of " + name + " above SNR 15", 100 * Robust.median(errors), errors.length);
    }

    private static void print(String pattern, Object... values) {
        System.out.println(String.format(Locale.ROOT, pattern, values));
    }
}
