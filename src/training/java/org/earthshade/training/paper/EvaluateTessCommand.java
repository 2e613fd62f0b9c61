package org.earthshade.training.paper;

import static org.earthshade.simulation.PaperTransit.MAX_PERIOD_MINUTES;
import static org.earthshade.simulation.PaperTransit.MIN_PERIOD_MINUTES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.model.ShareTable;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.ShareTables;
import org.earthshade.training.candidate.KnownStar;
import org.earthshade.training.candidate.KnownStar.Known;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.TransitShape;
import org.earthshade.vetting.PaperNetwork;
import org.earthshade.vetting.PaperNetwork.Opinion;
import org.earthshade.vetting.PaperWindow;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "tess",
        description = "The served form of the paper's network on the real TESS stars.",
        mixinStandardHelpOptions = true)
public final class EvaluateTessCommand implements Runnable {
    private static final int INJECTIONS_PER_STAR = 40;
    private static final double INJECTED_RATIO = 0.1;
    private static final List<Predicate<Opinion>> TESTS = List.of(above(-1), above(0.5), above(0.9));

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        PaperNetwork network = PaperNetwork.load();
        List<Opinion> planets = new ArrayList<>();
        List<Opinion> binaries = new ArrayList<>();
        List<Opinion> others = new ArrayList<>();
        List<Opinion> empty = new ArrayList<>();
        List<Opinion> injected = new ArrayList<>();
        for (KnownStar star : KnownStar.all()) {
            if (!star.folder().startsWith("tess/")) continue;
            LightCurve curve = star.read().curve();
            if (curve.segments().stream().noneMatch(PaperWindow::isFine)) continue;
            Opinion opinion = network.assess(curve);
            spec.commandLine().getErr().printf("%-36s %s%n", star.folder(), opinion.probability());
            List<Known> inRange = star.signals().stream()
                    .filter(EvaluateTessCommand::isInRange)
                    .toList();
            if (inRange.isEmpty()) (star.signals().isEmpty() ? empty : others).add(opinion);
            else (inRange.getFirst().isPlanet() ? planets : binaries).add(opinion);
            if (!star.signals().isEmpty() || opinion.probability() == null) continue;
            for (int i = 0; i < INJECTIONS_PER_STAR; i++) {
                injected.add(network.assess(withPlanet(curve, injected.size())));
            }
        }
        var table = new ShareTable(
                "The second opinion on real stars",
                "The served form of the paper's network, on the public TESS stars with a cadence of 5 minutes or finer."
                        + " It trained on no real curve. It looks only for periods of 0.7 to 4.2 days, and declines"
                        + " stars that vary fast. Injected transits have the paper's periods, durations and depths"
                        + " relative to the white noise.",
                List.of("Answered", "Over 50%", "Over 90%"),
                List.of(
                        ShareTables.row("A recoverable planet in range", planets, TESTS),
                        ShareTables.row("An eclipsing binary in range", binaries, TESTS),
                        ShareTables.row("Only other signals", others, TESTS),
                        ShareTables.row("No known signal", empty, TESTS),
                        ShareTables.row("Injected into those that it answers", injected, TESTS)));
        ShareTables.print(table, spec.commandLine().getOut());
        ModelFiles.writeJson(ShareTable.TESS_FILE, table);
    }

    private static boolean isInRange(Known signal) {
        double minutes = signal.periodDays() * Constants.MINUTES_PER_DAY;
        return signal.recoverable() && minutes >= MIN_PERIOD_MINUTES && minutes <= MAX_PERIOD_MINUTES;
    }

    /// One of the paper's test transits, limb-darkened, and as deep against this star's noise as against its own.
    private static LightCurve withPlanet(LightCurve curve, int index) {
        var pair = PaperSimulator.pair(Split.TEST, index, Variant.CLEAN);
        double cadenceDays = curve.segments().getFirst().cadenceDays();
        double[] steps = new double[curve.size() - 1];
        Arrays.setAll(steps, i -> curve.flux()[i + 1] - curve.flux()[i]);
        double white = Robust.sigma(steps) * Math.sqrt(cadenceDays / PaperSimulator.CADENCE_DAYS / 2);
        double depth = white * pair.transit().depthMicromag() / pair.noise().whiteMicromag();
        var ephemeris = pair.transit().ephemeris();
        double durationDays = pair.transit().durationMinutes() / Constants.MINUTES_PER_DAY;
        var shape = new TransitShape(INJECTED_RATIO, 0, durationDays, ephemeris.periodDays(), LimbDarkening.SOLAR);
        return new Canvas(curve, new Draws(index))
                .eclipse(new Eclipse(ephemeris, shape, depth / shape.depth()))
                .curve();
    }

    private static Predicate<Opinion> above(double level) {
        return opinion -> opinion.probability() != null && opinion.probability() > level;
    }
}
