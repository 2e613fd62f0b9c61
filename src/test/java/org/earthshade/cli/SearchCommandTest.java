package org.earthshade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.analysis.Example;
import org.earthshade.lightcurve.LightCurve;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchCommandTest {
    @TempDir
    static Path folder;

    private static String jupiter;
    private static String empty;

    private record Run(int status, String out, String err) {}

    @BeforeAll
    static void writeFiles() throws IOException {
        LightCurve curve = Example.HOT_JUPITER.observation().curve();
        List<String> rows = IntStream.range(-1, curve.size())
                .mapToObj(i -> i < 0 ? "time,flux" : curve.timeDays()[i] + "," + curve.flux()[i])
                .toList();
        jupiter = Files.write(folder.resolve("jupiter.csv"), rows).toString();
        empty = Files.createFile(folder.resolve("empty.csv")).toString();
    }

    @Test
    void jsonHasTheDocumentedNames() throws IOException {
        Run run =
                run("search", "--json", "--star-radius", "1.1", "--star-mass", "1.05", "--star-teff", "5900", jupiter);
        JsonNode star = new ObjectMapper().readTree(run.out);
        assertThat(run.status).isZero();
        assertThat(run.out.lines()).hasSize(1);
        assertThat(star.get("source").asText()).isEqualTo(jupiter);
        assertThat(star.fieldNames()).toIterable().contains("transitProbability", "cnnProbability", "timeSystem");
        assertThat(star.get("timingsMs").fieldNames())
                .toIterable()
                .containsExactly("read", "noise", "search", "vetting", "fit");
        JsonNode first = star.at("/candidates/0");
        assertThat(first.fieldNames())
                .toIterable()
                .contains("epoch", "durationHours", "depthPpm", "snr", "planetProbability");
        assertThat(first.get("verdict").asText()).isEqualTo("planet-candidate");
        assertThat(first.get("periodDays").asDouble()).isCloseTo(3.2146, within(1e-3));
        assertThat(first.at("/planet/radiusEarths/value").asDouble()).isCloseTo(13, within(0.7));
    }

    @Test
    void theTableSaysWhatWasReadAndFound() {
        assertThat(run("search", jupiter).out)
                .contains("jupiter.csv: flux against time", "planet-candidate", "3.214", "--star-radius");
    }

    @Test
    void aBadStarStopsNoOtherAndKeepsItsPlace() {
        Run run = run("search", "--each", "--json", empty, jupiter, "missing.csv");
        assertThat(run.status).isOne();
        assertThat(run.out.lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"error\"", "empty"),
                        line -> assertThat(line).contains("planet-candidate"),
                        line -> assertThat(line).contains("\"source\":\"missing.csv\"", "\"error\""));
    }

    @Test
    void badOptionsNameTheirCauseWithoutAStackTrace() {
        assertThat(run("search", "--star-radius=-1", jupiter).err)
                .contains("radius must be")
                .doesNotContain("Exception");
        assertThat(run("search", "--min-period=5", "--max-period=2", jupiter).err)
                .contains("less than the longest");
    }

    @Test
    void aSurveyRanksAListAndSearchesNoStarTwice() throws IOException {
        Path list = Files.writeString(
                folder.resolve("stars.txt"), "\uFEFF# May\r\n" + empty + "\r\n\r\n" + jupiter + " \r\n");
        Path survey = folder.resolve("survey");
        String[] command = {"search", "--list=" + list, "--survey=" + survey, "--star-radius=1.1", "--min-period=3"};
        Run first = run(command);
        assertThat(first.status).isZero();
        assertThat(first.err).contains("2 of 2 stars done, 1 failed");
        String table = Files.readString(Path.of(first.out.strip()));
        assertThat(table.lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("rank,source,"),
                        line -> assertThat(line)
                                .startsWith("1," + jupiter)
                                .contains("planet-candidate", ",3.214")
                                .containsPattern(",1[23]\\.\\d+,"),
                        line -> assertThat(line).startsWith("2," + empty).contains("empty"));
        assertThat(run(command).err).startsWith("1 of 2 stars done");
        assertThat(run("rank", survey.toString()).out).isEqualTo(table);
    }

    @Test
    void aShardPrintsOnlyItsShare() {
        assertThat(run("search", "--json", "--shard=1/2", "a", "b", "c", "d")
                        .out
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"source\":\"b\""),
                        line -> assertThat(line).contains("\"source\":\"d\""));
    }

    @Test
    void aBadListShardOrFolderNamesItsCause() throws IOException {
        Path binary = Files.write(folder.resolve("binary"), new byte[] {-1, -2, 'a', 0});
        assertThat(run("search").status).isEqualTo(2);
        assertThat(run("search", "--list=" + empty).err).contains("names no star");
        assertThat(run("search", "--list=" + binary).err).contains("UTF-8");
        assertThat(run("search", "--list=missing.txt").err).startsWith("Cannot read the list missing.txt");
        assertThat(run("search", "--shard=2/2", jupiter).err).contains("starts at 0");
        assertThat(run("search", "--shard=2", jupiter).err).contains("INDEX/COUNT");
        assertThat(run("search", "--survey=" + empty, jupiter).err).startsWith("Cannot keep the survey");
        assertThat(run("rank", folder.toString()).err).contains("no results");
    }

    private static Run run(String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Commands.of(new Main())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Run(status, out.toString(), err.toString());
    }
}
