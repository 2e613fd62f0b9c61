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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void onePlanetIsOneLineWithTheNamesThatScriptsUse() throws IOException {
        assertThat(score(
                        "--json --radius 1.12 --density 0.9 --escape-velocity 1.06 --surface-temperature 262.1 --flux 0.700522 --star-teff 3042"
                                .split(" ")))
                .isZero();
        JsonNode proxima = lines().getFirst();
        assertThat(out.toString()).hasLineCount(1);
        assertThat(proxima.fieldNames())
                .toIterable()
                .contains("name", "esi", "habitabilityClass", "thermalClass", "thermalProbabilities");
        assertThat(proxima.get("cdhsCrs").asDouble()).isCloseTo(1.095255, within(1e-6));
        assertThat(proxima.get("cdhsDrs").asDouble()).isCloseTo(1.082969, within(1e-6));
        assertThat(proxima.get("earthLeague").asBoolean()).isTrue();
        assertThat(proxima.get("derived").has("massEarths")).isTrue();
    }

    @Test
    void aTableKeepsItsOrderAndReportsItsBadRows(@TempDir Path folder) throws IOException {
        var text = new StringBuilder("name,radius,flux,star_teff\nbad,-1,1,5772\n");
        for (int i = 0; i < 1500; i++) text.append("p%d,1,%d,5772\n".formatted(i, 1 + i % 2));
        assertThat(score(
                        "--json",
                        Files.writeString(folder.resolve("t.csv"), text).toString()))
                .isZero();
        List<JsonNode> lines = lines();
        for (int i = 0; i < 1500; i++) {
            assertThat(lines.get(i).get("name").asText()).isEqualTo("p" + i);
            assertThat(lines.get(i).get("thermalClass").asText())
                    .isEqualTo(i % 2 == 0 ? "mesoplanet" : "non-habitable");
        }
        assertThat(lines.getLast().get("row").asInt()).isEqualTo(2);
        assertThat(err.toString()).contains("Row 2 (bad): The radius must be above zero");
    }

    @Test
    void textShowsTheZoneAndTemperatureBesideTheScore() {
        assertThat(score(
                        "--units", "jupiter", "--radius", "1", "--mass", "1", "--flux", "0.037", "--star-teff", "5772"))
                .isZero();
        assertThat(out.toString()).contains("CDHS", "too cold", "surface temperature", "11.21 Earth radii");
    }

    @Test
    void nineInputsScoreAndTenDoNot() {
        assertThat(score("--cdhs-inputs", "2,1,1,1,1,1,1,1,1")).isZero();
        assertThat(out.toString()).contains("1.148698", "1.071773");
        assertThat(score("--cdhs-inputs", "2,1,1,1,1,1,1,1,1,1")).isOne();
        assertThat(err.toString()).contains("2 to 9 inputs");
    }

    @Test
    void badInputGetsAMessageAndNoResult() {
        assertThat(score("--radius", "-1")).isOne();
        assertThat(score()).isOne();
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString())
                .contains("radius must be above zero", "Give either a table")
                .doesNotContain("Exception");
    }

    private int score(String... arguments) {
        return Commands.of(new ScoreCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }

    private List<JsonNode> lines() throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(out.toString())
                .readAll();
    }
}
