package org.earthshade.submission;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ImageMode;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.earthshade.analysis.Analysis;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Example;
import org.earthshade.analysis.Progress;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.FitsCurve;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.submission.Attempts.Attempt;
import org.jboss.logging.Logger;

/// Rehearses an upload in the background at start, so that the first user waits neither for the JIT compiler, without
/// which the vector kernels are many times slower, nor for Hibernate to parse its queries. Nothing is kept.
@Singleton
class WarmUp {
    private static final Logger LOG = Logger.getLogger(WarmUp.class);
    private static final Example EXAMPLE = Example.HOT_JUPITER;
    private static final int ROUNDS = 3;

    private final Engine engine;
    private final Submissions submissions;
    private final Attempts attempts;
    private final Results results;
    private final JobQueue queue;

    WarmUp(Engine engine, Submissions submissions, Attempts attempts, Results results, JobQueue queue) {
        this.engine = engine;
        this.submissions = submissions;
        this.attempts = attempts;
        this.results = results;
        this.queue = queue;
    }

    void start(@ObservesAsync HttpServerStart event, JobSettings settings) {
        if (settings.workers() <= 0 || ImageMode.current().isNativeImage()) return;
        Thread.ofPlatform().name("warm-up").daemon().start(() -> {
            try {
                rehearse();
            } catch (IOException | RuntimeException e) {
                LOG.warnf("The warm-up ended early, so the first search may be slow: %s", e);
            }
        });
    }

    void rehearse() throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path file = FitsCurve.write(EXAMPLE.observation().curve(), scratch.place(0, "example.fits"));
            for (int round = 0; round < ROUNDS; round++) {
                Analysis analysis = engine.pipeline()
                        .analyse("example", List.of(file), ReadOptions.AUTO, AnalysisOptions.DEFAULTS, Progress.NONE);
                if (round == 0) storeAndRollBack(analysis);
            }
        }
    }

    @Transactional
    void storeAndRollBack(Analysis analysis) {
        Owner owner = Owner.create();
        String id =
                submissions.submit(owner, new Source.Simulated(EXAMPLE), ReadOptions.AUTO, AnalysisOptions.DEFAULTS);
        Attempt attempt =
                attempts.begin(queue.list("submissionId", id).getFirst().id).orElseThrow();
        attempts.report(attempt, Progress.Stage.FIT, 1);
        attempts.finish(attempt, analysis);
        submissions.rescore(id, owner, Star.SUN);
        results.analysis(results.find(id, owner));
        QuarkusTransaction.setRollbackOnly();
    }
}
