package org.earthshade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulateCommandTest {
    private final StringWriter output = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void writesTheSeededPairsAndTheirTruth() throws IOException {
        assertThat(simulate("--pairs", "2", "--seed", "5", "--artifacts", folder.toString()))
                .isZero();

        var pair = PaperSimulator.pair(Split.TEST, 6, Variant.ARTIFACTS);
        double[] flux = Files.readAllLines(folder.resolve("curves/000006-transit.csv")).stream()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.split(",")[1]))
                .toArray();
        assertThat(flux).containsExactly(pair.observation(true).curve().flux(), within(1e-9));
        var truth = Files.readAllLines(folder.resolve("truth.csv"));
        assertThat(truth)
                .hasSize(3)
                .allSatisfy(line -> assertThat(line.split(",")).hasSize(13));
        assertThat(Double.parseDouble(truth.get(2).split(",")[1]))
                .isCloseTo(pair.transit().ephemeris().periodDays(), within(1e-7));
    }

    @Test
    void overwritesNothing() throws IOException {
        Path mine = Files.writeString(folder.resolve("truth.csv"), "mine");

        assertThat(simulate(folder.toString())).isOne();
        assertThat(simulate(mine.toString())).isOne();

        assertThat(output.toString()).contains("is not empty", "Cannot write to the folder");
        assertThat(mine).hasContent("mine");
    }

    private int simulate(String... arguments) {
        var writer = new PrintWriter(output, true);
        return Commands.of(new SimulateCommand()).setOut(writer).setErr(writer).execute(arguments);
    }
}
