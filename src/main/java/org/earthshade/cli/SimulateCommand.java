package org.earthshade.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Pair;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "simulate",
        description = "Writes curves simulated as in Zucker & Giryes 2018 to FOLDER/curves, each without and with its"
                + " transit, and their parameters to FOLDER/truth.csv.",
        mixinStandardHelpOptions = true)
final class SimulateCommand implements Runnable {
    /// As many as the paper drew: 30 GB of text.
    private static final int MOST_PAIRS = 100_000;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FOLDER",
            defaultValue = "simulated",
            description = "A new or empty folder (default: simulated).")
    private Path folder;

    @Option(names = "--pairs", paramLabel = "N", description = "How many pairs (default: 10).")
    private int pairs = 10;

    @Option(names = "--seed", paramLabel = "INDEX", description = "The first pair's index (default: 0).")
    private int first;

    @Option(names = "--artifacts", description = "Add the paper's brightenings and jumps.")
    private boolean artifacts;

    @Option(names = "--split", paramLabel = "SET", description = "train, validation or test (the default).")
    private Split split = Split.TEST;

    @Override
    public void run() {
        if (pairs < 1 || pairs > MOST_PAIRS) {
            throw new InputException("--pairs must be between 1 and " + MOST_PAIRS + ".");
        }
        int latest = Integer.MAX_VALUE - pairs;
        if (first < 0 || first > latest) throw new InputException("--seed must be between 0 and " + latest + ".");
        try {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(Files.createDirectories(folder))) {
                if (entries.iterator().hasNext()) {
                    throw new InputException(
                            folder + " is not empty. Name a new folder, so that nothing is overwritten.");
                }
            }
            writeAll(Files.createDirectory(folder.resolve("curves")));
        } catch (IOException e) {
            throw new InputException("Cannot write to the folder %s: %s".formatted(folder, e), e);
        }
        spec.commandLine().getOut().printf("Wrote %d curves and truth.csv to %s%n", 2 * pairs, folder);
    }

    private void writeAll(Path curves) throws IOException {
        try (Writer truth = Files.newBufferedWriter(folder.resolve("truth.csv"))) {
            truth.write("index,period_days,epoch_days,duration_minutes,slope_share,depth_micromag,effective_snr,"
                    + "white_micromag,red_micromag,red_minutes,spot_micromag,rotation_minutes,spot_life_minutes\n");
            for (int index = first; index < first + pairs; index++) {
                Pair pair = PaperSimulator.pair(split, index, artifacts ? Variant.ARTIFACTS : Variant.CLEAN);
                String stem = String.format(Locale.ROOT, "%06d", index);
                write(pair.observation(false).curve(), curves.resolve(stem + "-noise.csv"));
                write(pair.observation(true).curve(), curves.resolve(stem + "-transit.csv"));
                truth.write(truthRow(index, pair));
            }
        }
    }

    private static String truthRow(int index, Pair pair) {
        return String.format(
                Locale.ROOT,
                "%d,%.7f,%.6f" + ",%.6g".repeat(10) + "\n",
                index,
                pair.transit().ephemeris().periodDays(),
                pair.transit().ephemeris().epochDays(),
                pair.transit().durationMinutes(),
                pair.transit().slopeShare(),
                pair.transit().depthMicromag(),
                pair.effectiveSnr(),
                pair.noise().whiteMicromag(),
                pair.noise().redMicromag(),
                pair.noise().redMinutes(),
                pair.noise().spotMicromag(),
                pair.noise().rotationMinutes(),
                pair.noise().spotLifeMinutes());
    }

    private static void write(LightCurve curve, Path file) throws IOException {
        var text = new StringBuilder("time,flux\n");
        for (int i = 0; i < curve.size(); i++) {
            text.append(ninePlaces(curve.timeDays()[i])).append(',');
            text.append(ninePlaces(curve.flux()[i])).append('\n');
        }
        Files.writeString(file, text);
    }

    private static double ninePlaces(double value) {
        return Math.rint(value * 1e9) / 1e9;
    }
}
