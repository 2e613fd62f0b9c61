package org.earthshade.training.intervals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Pipeline;
import org.earthshade.analysis.Progress;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Measured;
import org.earthshade.fit.TransitFit;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Subset;
import org.earthshade.model.ShareTable;
import org.earthshade.simulation.Draws;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.ShareTables;
import org.earthshade.training.candidate.KnownStar;
import org.earthshade.transit.Ephemeris;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "intervals",
        description = "How often the fit's 68%% intervals hold the truth, for planets injected into red noise.",
        mixinStandardHelpOptions = true)
public final class EvaluateIntervalsCommand implements Runnable {
    /// Seeds that no model trains on: one block for the stored figures, and one to tune with.
    private static final long TEST_SEEDS = 0x7E57_F17L << 32;

    private static final long VALIDATION_SEEDS = TEST_SEEDS + (1L << 32);
    private static final int LEAST_INJECTIONS = 60;
    private static final double REAL_DAYS = 90;

    /// One injection in this many goes into a real star.
    private static final int REAL_EVERY = 3;

    private record Trial(boolean real, double snr, List<Boolean> held, double redNoiseFactor) {}

    private static final List<String> COLUMNS =
            List.of("Period", "Epoch", "Depth", "Duration", "Impact", "Radius ratio", "Axis");

    @Spec
    private CommandSpec spec;

    @Option(names = "--injections", paramLabel = "N", description = "How many planets (default: 1500).")
    private int injections = 1500;

    @Option(names = "--validation", description = "Use other seeds, as for tuning, and store no figures.")
    private boolean validation;

    @Override
    public void run() {
        if (injections < LEAST_INJECTIONS) {
            throw new InputException("--injections must be at least " + LEAST_INJECTIONS + ".");
        }
        Pipeline pipeline = Pipeline.load().on(Cores.ONE);
        List<LightCurve> real = KnownStar.all().stream()
                .filter(star -> star.signals().isEmpty())
                .map(star -> opening(star.read().curve()))
                .toList();
        List<Trial> trials = IntStream.range(0, injections)
                .parallel()
                .mapToObj(index -> {
                    var draws = new Draws((validation ? VALIDATION_SEEDS : TEST_SEEDS) + index);
                    boolean isReal = index % REAL_EVERY == 0;
                    LightCurve star = isReal ? real.get(draws.below(real.size())) : Injection.simulatedStar(draws);
                    return trial(Injection.into(star, draws), isReal, pipeline);
                })
                .flatMap(Optional::stream)
                .toList();
        var table = table(trials, real.size());
        ShareTables.print(table, spec.commandLine().getOut());
        if (!validation) ModelFiles.writeJson(ShareTable.INTERVALS_FILE, table);
    }

    private ShareTable table(List<Trial> trials, int realStars) {
        List<Predicate<Trial>> tests = IntStream.range(0, COLUMNS.size())
                .<Predicate<Trial>>mapToObj(column -> trial -> trial.held.get(column))
                .toList();
        List<ShareTable.Row> rows = new ArrayList<>();
        Function<Predicate<Trial>, List<Trial>> those =
                test -> trials.stream().filter(test).toList();
        rows.add(ShareTables.row("All", trials, tests));
        rows.add(ShareTables.row("In simulated stars", those.apply(t -> !t.real), tests));
        rows.add(ShareTables.row("In real stars", those.apply(t -> t.real), tests));
        rows.add(ShareTables.row("SNR under 15", those.apply(t -> t.snr < 15), tests));
        rows.add(ShareTables.row("SNR 15 to 50", those.apply(t -> t.snr >= 15 && t.snr < 50), tests));
        rows.add(ShareTables.row("SNR over 50", those.apply(t -> t.snr >= 50), tests));
        rows.add(ShareTables.row("Red noise factor under 1.5", those.apply(t -> t.redNoiseFactor < 1.5), tests));
        rows.add(ShareTables.row("Red noise factor over 1.5", those.apply(t -> t.redNoiseFactor >= 1.5), tests));
        return new ShareTable(
                "Are the error bars honest?",
                ("A 68%% interval should hold the truth 68%% of the time. %d planets were put into simulated stars with"
                                + " granulation and spots, and into %d real stars with no known signal, many of which"
                                + " pulsate or flare. The table counts the %d that a blind search then found and fitted.")
                        .formatted(injections, realStars, trials.size()),
                COLUMNS,
                rows);
    }

    private static Optional<Trial> trial(Injection truth, boolean real, Pipeline pipeline) {
        Ephemeris orbit = truth.planet().ephemeris();
        var report = pipeline.analyse("", truth.observation(), AnalysisOptions.DEFAULTS, Progress.NONE)
                .report();
        for (var candidate : report.candidates()) {
            TransitFit fit = candidate.fit();
            if (fit == null || Math.abs(fit.ephemeris().periodDays() / orbit.periodDays() - 1) > 0.005) continue;
            List<Boolean> held = List.of(
                    holds(fit.periodDays(), orbit.periodDays()),
                    holds(
                            fit.epoch(),
                            orbit.midTransitDays(orbit.cycle(fit.epoch().value()))),
                    holds(fit.depthPpm(), truth.planet().depth() * Constants.PPM),
                    holds(fit.durationHours(), truth.planet().shape().durationDays() * Constants.HOURS_PER_DAY),
                    holds(fit.impact(), truth.impact()),
                    holds(fit.radiusRatio(), truth.radiusRatio()),
                    holds(fit.axisStarRadii(), truth.axisStarRadii()));
            return Optional.of(new Trial(real, candidate.snr(), held, fit.redNoiseFactor()));
        }
        return Optional.empty();
    }

    private static boolean holds(@Nullable Measured measured, double truth) {
        return measured != null && measured.contains(truth);
    }

    private static LightCurve opening(LightCurve curve) {
        return new Subset(curve, i -> curve.timeDays()[i] < curve.timeDays()[0] + REAL_DAYS).curve();
    }
}
