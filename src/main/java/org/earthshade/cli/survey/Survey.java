package org.earthshade.cli.survey;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.ReadOptions;
import org.jspecify.annotations.Nullable;

/// One shard's run: searches the stars that have no result yet. The last shard to finish writes the ranked table.
public final class Survey {
    /// What a search of one star prints, and its message if it failed.
    public record Outcome(String text, @Nullable String error) {}

    private final SurveyFolder folder;
    private final Shard shard;
    private final SurveyFolder.Settings settings;
    private final PrintWriter out;
    private final PrintWriter err;

    public Survey(
            Path folder, Shard shard, AnalysisOptions options, ReadOptions read, PrintWriter out, PrintWriter err) {
        this.folder = new SurveyFolder(folder);
        this.shard = shard;
        this.settings = SurveyFolder.Settings.of(shard.count(), options, read);
        this.out = out;
        this.err = err;
    }

    /// Returns false if every star of the shard failed, which points to the list or the disk more than to the stars.
    ///
    /// @param listed the stars of all shards
    /// @param search gives a star's line of JSON, and does not throw
    public boolean run(List<String> listed, int threads, Function<String, Outcome> search) throws InterruptedException {
        List<String> stars = listed.stream().distinct().toList();
        try {
            folder.join(settings);
            Tally tally = searchRest(shard.of(stars), threads, search);
            conclude(stars);
            return !tally.allFailed();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(
                    "Cannot keep the survey in " + folder.path() + " (" + e + "). Put that right and run it again.", e);
        }
    }

    private Tally searchRest(List<String> stars, int threads, Function<String, Outcome> search)
            throws IOException, InterruptedException {
        var pool = Executors.newFixedThreadPool(threads);
        try (Journal journal = folder.start(shard)) {
            Set<String> known = journal.resume();
            List<String> rest =
                    stars.stream().filter(star -> !known.contains(star)).toList();
            var tally = new Tally(stars.size(), stars.size() - rest.size(), System::nanoTime, err::println);
            // In the order of finishing, so that a kill loses nothing that waited behind a slow star.
            var finished = new ExecutorCompletionService<Outcome>(pool);
            rest.forEach(star -> finished.submit(() -> search.apply(star)));
            for (int left = rest.size(); left > 0; left--) {
                Outcome outcome = finished.take().resultNow();
                journal.append(outcome.text);
                if (outcome.error != null) err.println(outcome.error);
                tally.count(outcome.error != null);
            }
            return tally;
        } finally {
            pool.shutdownNow();
        }
    }

    private void conclude(List<String> stars) throws IOException {
        int unfinished = folder.finish(shard);
        if (unfinished > 0) {
            err.println("Shards still to finish: " + unfinished + ". The last will write the ranked table.");
            return;
        }
        RankedTable table = folder.rank();
        if (table.sources().containsAll(stars)) out.println(folder.publish(table));
        else err.println("The list has stars that other shards have not seen. Run those again for the ranked table.");
    }
}
