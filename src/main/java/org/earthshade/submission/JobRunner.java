package org.earthshade.submission;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.earthshade.analysis.Example;
import org.earthshade.analysis.Pipeline;
import org.earthshade.analysis.Progress;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.archive.mast.Mast;
import org.earthshade.archive.mast.MastException;
import org.earthshade.archive.mast.MastSelection;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Observations;
import org.earthshade.submission.Attempts.Attempt;

/// Runs one job. Bad input fails it at once; any other exception goes to the scheduler, which tries again.
@Singleton
final class JobRunner {
    private final Attempts attempts;
    private final Chunks chunks;
    private final Engine engine;
    private final Mast mast;
    private final JobSettings settings;
    private final MeterRegistry metrics;

    JobRunner(Attempts attempts, Chunks chunks, Engine engine, Mast mast, JobSettings settings, MeterRegistry metrics) {
        this.attempts = attempts;
        this.chunks = chunks;
        this.engine = engine;
        this.mast = mast;
        this.settings = settings;
        this.metrics = metrics;
    }

    void run(String jobId, BooleanSupplier stopping) {
        attempts.begin(jobId).ifPresent(attempt -> run(attempt, stopping));
    }

    private void run(Attempt attempt, BooleanSupplier stopping) {
        var watch = new Watch(
                settings.timeLimit(),
                System::nanoTime,
                stopping,
                (stage, fraction) -> attempts.report(attempt, stage, fraction));
        Timer.Sample timing = Timer.start(metrics);
        String ending = "broken";
        try {
            Object outcome = outcome(attempt, watch);
            attempts.finish(attempt, outcome);
            ending = outcome instanceof Failure ? "failed" : "done";
        } catch (Watch.Unwanted _) {
            ending = "cancelled";
        } catch (Watch.Interrupted stop) {
            ending = "interrupted";
            attempts.release(attempt);
            throw stop;
        } finally {
            String kind = attempt.kind().name().toLowerCase(Locale.ROOT);
            timing.stop(metrics.timer("earthshade.jobs", "kind", kind, "outcome", ending));
        }
    }

    private Object outcome(Attempt attempt, Progress progress) {
        Snapshot submission = attempt.submission();
        Request request = submission.request();
        Pipeline pipeline = engine.pipeline();
        try (Scratch scratch = Scratch.create()) {
            List<Path> files = layOut(attempt, scratch, progress);
            return switch (attempt.kind()) {
                case SEARCH ->
                    request.example() == null
                            ? pipeline.analyse(
                                    submission.name(), files, request.read(), request.optionsToApply(), progress)
                            : pipeline.analyse(
                                    submission.name(), observe(request, files), request.optionsToApply(), progress);
                case SENSITIVITY -> pipeline.sensitivity(observe(request, files), submission.report(), progress);
                case FALSE_ALARMS -> pipeline.falseAlarms(observe(request, files), submission.report(), progress);
            };
        } catch (InputException bad) {
            return Failure.of(bad);
        } catch (MastException outage) {
            return Failure.of(Objects.toString(outage.getMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Path> layOut(Attempt attempt, Scratch scratch, Progress progress) throws IOException {
        Snapshot submission = attempt.submission();
        if (submission.request().archive() instanceof MastSelection selection
                && submission.request().files().isEmpty()) {
            List<Path> downloaded =
                    mast.download(selection, scratch.folder(), done -> progress.update(Stage.READING, done));
            attempts.keep(attempt, downloaded);
            return downloaded;
        }
        List<Path> files = new ArrayList<>();
        for (String name : submission.request().files()) {
            Path file = scratch.place(files.size(), name);
            chunks.read(submission.id(), Chunks.file(files.size()), in -> Files.copy(in, file));
            files.add(file);
        }
        return files;
    }

    private static Observation observe(Request request, List<Path> files) {
        return request.example() == null
                ? Observations.read(files, request.read())
                : Example.valueOf(request.example()).observation();
    }
}
