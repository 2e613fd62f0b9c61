package org.earthshade.analysis;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.astro.Cores;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Observations;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.model.Models;
import org.earthshade.search.PeriodRange;
import org.earthshade.search.SignalFinder.Findings;
import org.earthshade.search.Stopwatch;
import org.earthshade.vetting.CandidateNetwork;
import org.earthshade.vetting.CandidateNetwork.Odds;
import org.earthshade.vetting.Diagnostics;
import org.earthshade.vetting.PaperNetwork;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// Files in, report out. Safe to share between threads.
public final class Pipeline {
    /// Kepler's threshold (Jenkins et al. 2002). A weaker signal counts toward `transitProbability`, but is not listed.
    private static final double LISTED_SNR = 7.1;

    private static final int LISTED_FALSE_ALARMS = 3;

    /// The best signal of a curve, listed or not.
    ///
    /// @param periodDays null if there is none, or it is a lone transit
    public record Best(double transitProbability, @Nullable Double periodDays) {}

    private record Vetted(Diagnostics diagnostics, Odds odds) {
        boolean isFalseAlarm() {
            return odds.verdict() == Verdict.FALSE_ALARM;
        }

        double snr() {
            return diagnostics.signal().snr();
        }
    }

    private record Networks(CandidateNetwork candidate, PaperNetwork paper, List<Report.ModelVersion> versions) {
        static Networks load() {
            var versions = Stream.of(CandidateNetwork.NAME, PaperNetwork.MODEL)
                    .map(name -> new Report.ModelVersion(name, Models.card(name).onnxSha256()))
                    .toList();
            return new Networks(CandidateNetwork.load(), PaperNetwork.load(), versions);
        }
    }

    private final CompletableFuture<Networks> networks;
    private final Cores cores;

    private Pipeline(CompletableFuture<Networks> networks, Cores cores) {
        this.networks = networks;
        this.cores = cores;
    }

    /// With the shipped models, spreading each star over all cores.
    public static Pipeline load() {
        return new Pipeline(CompletableFuture.completedFuture(Networks.load()), Cores.ALL);
    }

    /// The same, but the models load while the first star is read and searched.
    public static Pipeline loadInBackground() {
        return new Pipeline(
                CompletableFuture.supplyAsync(
                        Networks::load, Thread.ofPlatform().daemon()::start),
                Cores.ALL);
    }

    /// For callers that give each core a star of its own.
    public Pipeline on(Cores otherCores) {
        return new Pipeline(networks, otherCores);
    }

    /// For measuring a network that is not the shipped one.
    public Pipeline with(CandidateNetwork other) {
        return new Pipeline(networks.thenApply(shipped -> new Networks(other, shipped.paper, List.of())), cores);
    }

    public Analysis analyse(
            String source, List<Path> files, ReadOptions read, AnalysisOptions options, Progress progress) {
        progress.update(Stage.READING, 0);
        var readTime = new Stopwatch();
        Observation observation = readTime.time(() -> Observations.read(files, read));
        return analyse(source, observation, options, progress, readTime.milliseconds());
    }

    public Analysis analyse(String source, Observation observation, AnalysisOptions options, Progress progress) {
        return analyse(source, observation, options, progress, 0);
    }

    /// The analysis, stopped once `transitProbability` is known.
    public Best detect(Observation read, AnalysisOptions options) {
        Observation observation = Preparation.apply(read, options);
        return best(vet(Screening.of(observation.curve(), observation.star(), options, cores, Progress.NONE)));
    }

    /// Which planets this star's curve would have shown, beside the report's candidates.
    public SensitivityMap sensitivity(Observation read, Report report, Progress progress) {
        LightCurve curve = Preparation.withoutCandidates(read, report);
        return new Injections(curve, report.star(), report.provenance().options(), networks.join().candidate, cores)
                .map(progress);
    }

    public FalseAlarms falseAlarms(Observation read, Report report, Progress progress) {
        return FalseAlarms.of(Preparation.withoutCandidates(read, report), report.star(), report, cores, progress);
    }

    private Analysis analyse(
            String source, Observation read, AnalysisOptions options, Progress progress, double readMs) {
        Observation observation = Preparation.apply(read, options);
        Screening screening = Screening.of(observation.curve(), observation.star(), options, cores, progress);
        var vettingTime = new Stopwatch();
        List<Vetted> vetted = vettingTime.time(() -> vet(screening));
        PaperNetwork.Opinion opinion =
                vettingTime.time(() -> networks.join().paper.assess(observation.curve()));
        progress.update(Stage.FIT, 0.9);
        List<Vetted> listed = listed(vetted, options.maxCandidates());
        var fitTime = new Stopwatch();
        List<Candidate> candidates =
                fitTime.time(() -> cores.map(listed, v -> Measurement.of(v.diagnostics, v.odds, observation)));
        PeriodRange range = screening.range();
        Findings findings = screening.findings();
        var report = new Report(
                source,
                best(vetted).transitProbability,
                opinion.probability(),
                opinion.note(),
                observation.timeSystem(),
                candidates,
                observation.target(),
                observation.star(),
                range.isEmpty() ? null : new Report.PeriodRange(range.minDays(), range.maxDays()),
                observation.files(),
                Warnings.of(observation.warnings(), range, options, candidates),
                new Report.Provenance(Version.CURRENT, networks.join().versions, options),
                new Report.Timings(
                        readMs,
                        findings.noiseMs(),
                        findings.searchMs(),
                        Math.round(100 * (screening.vettingMs() + vettingTime.milliseconds())) / 100.0,
                        fitTime.milliseconds()));
        var periodogram = new Analysis.Periodogram(
                findings.periodogram().periodDays(), findings.periodogram().snr());
        return new Analysis(report, observation.curve(), screening.trend().cleanedFlux(), periodogram);
    }

    private List<Vetted> vet(Screening screening) {
        return screening.signals().stream()
                .map(signal -> new Vetted(signal, networks.join().candidate.assess(signal)))
                .toList();
    }

    /// The planets and binaries, then the chief false alarms, each strongest first.
    private static List<Vetted> listed(List<Vetted> vetted, int most) {
        List<Vetted> sorted = vetted.stream()
                .filter(v -> v.snr() >= LISTED_SNR)
                .sorted(Comparator.comparingDouble(Vetted::snr).reversed())
                .toList();
        return Stream.concat(
                        sorted.stream().filter(v -> !v.isFalseAlarm()),
                        sorted.stream().filter(Vetted::isFalseAlarm).limit(LISTED_FALSE_ALARMS))
                .limit(most)
                .toList();
    }

    private static Best best(List<Vetted> vetted) {
        Optional<Vetted> best = vetted.stream().max(Comparator.comparingDouble(v -> v.odds.real()));
        return new Best(
                best.map(v -> v.odds.real()).orElse(0.0),
                best.map(v -> v.diagnostics.signal().periodDays())
                        .filter(Double::isFinite)
                        .orElse(null));
    }
}
