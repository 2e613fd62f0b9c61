package org.earthshade.submission;

import io.quarkus.runtime.ImageMode;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Example;
import org.earthshade.analysis.Progress;
import org.earthshade.analysis.Report;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.ReadOptions;

/// Searches an example in the background at start, so that the first user does not wait for the JIT compiler: the
/// vector kernels are many times slower until it has seen them. Nothing is stored.
@Singleton
final class WarmUp {
    private static final int ROUNDS = 3;

    void start(@Observes StartupEvent event, JobSettings settings, Engine engine, Results results) {
        if (settings.workers() <= 0 || ImageMode.current().isNativeImage()) return;
        Thread.ofPlatform().name("warm-up").daemon().start(() -> {
            results.ownedBy(Owner.create(), 1);
            search(engine);
        });
    }

    private static void search(Engine engine) {
        LightCurve curve = Example.HOT_JUPITER.observation().curve();
        try (Scratch scratch = Scratch.create()) {
            Path file = Files.write(
                    scratch.place(0, "example.csv"),
                    IntStream.range(-1, curve.size())
                            .mapToObj(i -> i < 0 ? "time,flux" : curve.timeDays()[i] + "," + curve.flux()[i])
                            .toList());
            for (int round = 0; round < ROUNDS; round++) {
                Report report = engine.pipeline()
                        .analyse("example", List.of(file), ReadOptions.AUTO, AnalysisOptions.DEFAULTS, Progress.NONE)
                        .report();
                Stored.read(Stored.write(report.withStar(Star.SUN)), Report.class);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
