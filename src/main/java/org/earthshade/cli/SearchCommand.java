package org.earthshade.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Pipeline;
import org.earthshade.analysis.Progress;
import org.earthshade.analysis.Report;
import org.earthshade.astro.Cores;
import org.earthshade.cli.survey.Shard;
import org.earthshade.cli.survey.StarList;
import org.earthshade.cli.survey.Survey;
import org.earthshade.cli.survey.Survey.Outcome;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "search",
        description = "Searches light curves for transiting planets. The exit status is 1 if any star failed.",
        sortOptions = false,
        mixinStandardHelpOptions = true)
final class SearchCommand implements Callable<Integer> {
    private static final ObjectMapper JSON = new ObjectMapper();

    /// The line that `--json` prints for a star that could not be analysed.
    @RegisterForReflection
    record Failure(String source, String error) {}

    @Parameters(paramLabel = "PATH", arity = "0..*", description = "The files or the folder of one star.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--each", description = "Each PATH is a star of its own. A bad one does not stop the rest.")
    boolean each;

    @Option(names = "--list", paramLabel = "FILE", description = "More stars, a PATH on each line. Implies --each.")
    @Nullable
    Path list;

    @Option(
            names = "--shard",
            paramLabel = "INDEX/COUNT",
            description = "Take only this share of the stars, counted from 0. Implies --each.")
    @Nullable
    String shard;

    @Option(
            names = "--survey",
            paramLabel = "DIR",
            description = "Keep the results here, resume from them, and write ranked.csv. Implies --each."
                    + " The exit status is 1 only if every star failed or the survey could not go on.")
    @Nullable
    Path survey;

    @Option(names = "--json", description = "Print one line of JSON for each star.")
    boolean json;

    @Option(names = "--threads", paramLabel = "N", description = "All cores by default. Results do not depend on it.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    SearchOptionsMixin searchOptions;

    @Mixin
    ReadOptionsMixin readOptions;

    @Spec
    CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        if (paths.isEmpty() && list == null) {
            throw new ParameterException(spec.commandLine(), "Missing required parameter: 'PATH'");
        }
        if (threads < 1 || threads > 1024) throw new InputException("--threads must be between 1 and 1024.");
        AnalysisOptions options = searchOptions.toAnalysisOptions();
        ReadOptions read = readOptions.toReadOptions();
        Shard share = shard == null ? new Shard(0, 1) : Shard.parse(shard);
        if (list != null) paths.addAll(StarList.read(list));
        each |= list != null || shard != null || survey != null;
        if (survey != null) return keep(survey, share, read, options);
        return print(each ? share.of(paths).stream().map(List::of).toList() : List.of(paths), read, options);
    }

    private int keep(Path folder, Shard share, ReadOptions read, AnalysisOptions options) throws InterruptedException {
        // A survey keeps each star's line of JSON.
        json = true;
        Pipeline pipeline = Pipeline.load().on(Cores.ONE);
        CommandLine command = spec.commandLine();
        var run = new Survey(folder, share, options, read, command.getOut(), command.getErr());
        return run.run(paths, threads, star -> analyse(pipeline, List.of(star), read, options)) ? 0 : 1;
    }

    private int print(List<List<String>> stars, ReadOptions read, AnalysisOptions options) {
        boolean starPerThread = stars.size() > 1 || threads == 1;
        Pipeline pipeline = Pipeline.loadInBackground().on(starPerThread ? Cores.ONE : Cores.ALL);
        PrintWriter out = spec.commandLine().getOut();
        int failures = 0;
        try (var pool = starPerThread ? Executors.newFixedThreadPool(threads) : new ForkJoinPool(threads)) {
            var pending = new ArrayDeque<CompletableFuture<Outcome>>();
            for (List<String> star : stars) {
                pending.add(CompletableFuture.supplyAsync(() -> analyse(pipeline, star, read, options), pool));
            }
            while (!pending.isEmpty()) {
                Outcome outcome = pending.remove().join();
                if (!outcome.text().isEmpty()) out.println(outcome.text());
                if (outcome.error() == null) continue;
                spec.commandLine().getErr().println(outcome.error());
                failures++;
            }
        }
        return failures == 0 ? 0 : 1;
    }

    private static String toJson(Object value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Outcome analyse(Pipeline pipeline, List<String> star, ReadOptions read, AnalysisOptions options) {
        String source = String.join(" ", star);
        String error;
        try {
            Report report = pipeline.analyse(source, star.stream().map(Path::of).toList(), read, options, Progress.NONE)
                    .report();
            return new Outcome(json ? toJson(report) : ReportTable.of(report), null);
        } catch (InputException | InvalidPathException e) {
            error = String.valueOf(e.getMessage());
        } catch (RuntimeException e) {
            error = "Earthshade failed on this star, which is a fault worth reporting: " + e;
        } catch (OutOfMemoryError _) {
            error = "There is too little memory for this star. Use fewer threads, or allow more with JAVA_OPTS=-Xmx4g.";
        }
        return new Outcome(json ? toJson(new Failure(source, error)) : "", each ? source + ": " + error : error);
    }
}
