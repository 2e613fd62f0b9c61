package org.earthshade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.earthshade.analysis.Example;
import org.earthshade.lightcurve.FitsCurve;
import org.earthshade.lightcurve.LightCurve;
import picocli.CommandLine.Command;

/// A typical run of the short commands, which the launcher has the JVM record so that they start faster.
@Command(name = "warm-up", hidden = true)
final class WarmUpCommand implements Callable<Integer> {
    private static final int REPEATS = 4;

    @Override
    public Integer call() throws IOException {
        Path fits = Files.createTempFile("earthshade", ".fits");
        Path text = Files.createTempFile("earthshade", ".csv");
        try {
            FitsCurve.write(Example.HOT_JUPITER.observation().curve(), fits);
            LightCurve curve = Example.TEMPERATE_EARTH.observation().curve();
            Files.write(
                    text,
                    IntStream.range(0, curve.size())
                            .mapToObj(i -> curve.timeDays()[i] + "," + curve.flux()[i])
                            .toList());
            int status = run("score", "--radius=1.1", "--flux=0.7", "--star-teff=3050");
            for (int i = 0; i < REPEATS; i++) {
                status |= run("search", "--star-radius=1", "--star-mass=1", "--star-teff=5772", fits.toString());
                status |= run("search", "--json", text.toString());
            }
            return status;
        } finally {
            Files.delete(fits);
            Files.delete(text);
        }
    }

    private static int run(String... arguments) {
        return Commands.of(new Main()).execute(arguments);
    }
}
