package org.earthshade.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Pipeline;
import org.earthshade.analysis.Progress;
import org.earthshade.analysis.Report;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Star;
import org.earthshade.bench.Workload.Trial;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Subset;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Times the search and the analysis, warm, on one thread.",
        mixinStandardHelpOptions = true)
public final class BenchCommand implements Callable<Integer> {
    private static final int WARM_UP_TRIALS = 150;
    private static final Duration TIMING = Duration.ofSeconds(15);

    @Option(names = "--trials", description = "Timed stars for each workload; ${DEFAULT-VALUE} by default.")
    private int trials = 30;

    @Option(
            names = "--faint-trials",
            paramLabel = "N",
            description = "Also count the losses among N faint planets for each workload.")
    private int faintTrials;

    @Option(
            names = "--write",
            paramLabel = "FOLDER",
            description = "Write the timed light curves there, to time other programs on.")
    private @Nullable Path folder;

    @Override
    public Integer call() throws IOException {
        Pipeline pipeline = Pipeline.load().on(Cores.ONE);
        new SearchBench(Workload.K2, WARM_UP_TRIALS).analysisMs(pipeline);
        new SearchBench(Workload.TESS, WARM_UP_TRIALS).analysisMs(pipeline);
        new SearchBench(Workload.KEPLER, 3).analysisMs(pipeline);
        print("%-8s %10s %10s %12s %16s", "workload", "search ms", "SNR kept", "analysis ms", "on all cores ms");
        for (Workload workload : Workload.values()) {
            var bench = new SearchBench(workload, trials);
            SearchBench.Speed speed = medianRound(bench);
            print(
                    "%-8s %10.2f %9.1f%% %12.1f %16.1f",
                    workload,
                    speed.searchMs(),
                    100 * speed.keptShare(),
                    bench.analysisMs(pipeline),
                    bench.analysisMs(pipeline.on(Cores.ALL)));
            if (folder != null) write(workload, folder);
        }
        timeFeatures(pipeline);
        for (Workload workload : faintTrials > 0 ? List.of(Workload.values()) : List.<Workload>of()) {
            SearchBench.Losses losses = new SearchBench(workload, faintTrials).losses();
            print(
                    "%-8s at SNR 8 the coarse pass lost %d of %d findable planets",
                    workload, losses.lost(), losses.findable());
        }
        return 0;
    }

    /// One round is too short to outlast the compiler's settling on each workload's branches.
    private static SearchBench.Speed medianRound(SearchBench bench) {
        var rounds = new ArrayList<SearchBench.Speed>();
        for (long end = System.nanoTime() + TIMING.toNanos(); System.nanoTime() < end; ) rounds.add(bench.speed());
        rounds.sort(Comparator.comparingDouble(SearchBench.Speed::searchMs));
        return rounds.get(rounds.size() / 2);
    }

    private static void timeFeatures(Pipeline pipeline) {
        var years = new Canvas(Schedule.tess(68, 2).blank(0), new Draws(1)).curve();
        var twoSectors = new Subset(
                years,
                i -> i < years.segments().getFirst().to()
                        || i >= years.segments().getLast().from());
        var planet = Eclipse.planet(new Ephemeris(2, 5.4321), 0.025, 0.3, 1);
        var apart = Observation.of(
                new Canvas(twoSectors.curve(), new Draws(2))
                        .eclipse(planet)
                        .whiteNoise(500e-6)
                        .curve(),
                Star.SUN);
        time(
                "two TESS sectors five years apart",
                () -> pipeline.analyse("", apart, AnalysisOptions.DEFAULTS, Progress.NONE));
        var sector =
                Observation.of(Workload.TESS.trial(0, SearchBench.PLAIN_SNR).curve(), Star.SUN);
        Report report = pipeline.analyse("", sector, AnalysisOptions.DEFAULTS, Progress.NONE)
                .report();
        time("sensitivity map of a TESS sector", () -> pipeline.sensitivity(sector, report, Progress.NONE));
        time("false-alarm trials of a TESS sector", () -> pipeline.falseAlarms(sector, report, Progress.NONE));
    }

    private static void time(String name, Runnable work) {
        long start = System.nanoTime();
        work.run();
        print("%-40s %7.2f s", name, (System.nanoTime() - start) / 1e9);
    }

    private void write(Workload workload, Path to) throws IOException {
        Files.createDirectories(to);
        for (int seed = 0; seed < trials; seed++) {
            Trial trial = workload.trial(seed, SearchBench.PLAIN_SNR);
            var rows = IntStream.range(0, trial.dips().length)
                    .mapToObj(i -> trial.curve().timeDays()[i] + ","
                            + trial.curve().flux()[i] + "," + workload.sigma + "," + trial.dips()[i]);
            Files.write(
                    to.resolve("%s-%02d.csv".formatted(workload.name().toLowerCase(Locale.ROOT), seed)),
                    Stream.concat(Stream.of("time,flux,flux_err,true_dip"), rows)
                            .toList());
        }
    }

    private static void print(String pattern, Object... values) {
        System.out.println(String.format(Locale.ROOT, pattern, values));
    }
}
