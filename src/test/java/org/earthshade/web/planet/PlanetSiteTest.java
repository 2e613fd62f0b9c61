package org.earthshade.web.planet;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.Scorer;
import org.earthshade.habitability.reading.PlanetTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class PlanetSiteTest {
    private static final String TABLE = "name,radius,flux,star_teff\n=1+1<b>,1.1,0.8,4000\nbroken,-1,1,4000\n";

    @Test
    void theApiScoresProximaAndKeepsVenusOut() {
        JsonPath proxima = score("""
                {"radius": 1.12, "density": 0.9, "escapeVelocity": 1.06, "surfaceTemperature": 262.1,
                 "flux": 0.700522, "starTeff": 3042, "mass": null}""").jsonPath();
        assertThat(proxima.getDouble("cdhsCrs")).isCloseTo(1.095255, within(1e-6));
        assertThat(proxima.getBoolean("earthLeague")).isTrue();
        JsonPath venus = score(
                        "{\"radiusEarths\": 0.95, \"massEarths\": 0.815, \"fluxEarths\": 1.91, \"starTeffK\": 5772}")
                .jsonPath();
        assertThat(venus.getList("failedConditions")).containsExactly("zone");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"radius": -1}   | radius must be above zero
            {"radius": [1]}  | must be a number or text
            {"radios": 1}    | not a known field
            {}               | Give at least
            [1]              | JSON object
            """)
    void aBadPlanetIsAProblemDocument(String body, String detail) {
        Response reply = score(body);
        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(reply.jsonPath().getString("detail")).contains(detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /score                                                  | 200 | Start with what you know
            /score?radius=1&mass=1&units=jupiter&flux=1&starTeff=5772&utm=1 | 200 | too large or dense
            /score/result?radius=1&radiusError=0.1&flux=1&starTeff=5772 | 200 | Both methods call it
            /score?radius=13                                        | 200 | need a mass
            /score?radius=-1                                        | 400 | must be above zero
            /catalog                                                | 200 | catalog sync
            /catalog?q=nothing&minRadius=                           | 200 | No planet matches
            /catalog?page=0                                         | 400 | whole number
            /league                                                 | 200 | Kepler-186 f
            /planets/trappist-1-d                                   | 200 | smaller than 0.8
            /planets/vulcan                                         | 404 | no planet of that name
            /systems/sun                                            | 200 | Neptune: too cold
            /catalog/plot                                           | 200 | /planets/mars
            /api/planets/proxima-cen-b                              | 200 | "interior"
            /api/habitability/evaluation/roc                        | 200 | Boosted trees
            """)
    void eachAddressSaysWhatItShould(String address, int status, String text) {
        Response reply = get(address);
        assertThat(reply.statusCode()).isEqualTo(status);
        assertThat(reply.asString()).contains(text).doesNotContain("style=");
    }

    @Test
    void theListIsSearchedFilteredSortedAndPaged() {
        JsonPath first = get("/api/planets?q=trappist1&show=zone&sort=flux&order=desc&size=3")
                .jsonPath();
        assertThat(first.getInt("total")).isEqualTo(4);
        assertThat(first.getList("planets.name")).containsExactly("TRAPPIST-1 d", "TRAPPIST-1 e", "TRAPPIST-1 f");
        JsonPath second = get(first.getString("next")).jsonPath();
        assertThat(second.getList("planets.name")).containsExactly("TRAPPIST-1 g");
        assertThat(second.getString("next")).isNull();
        assertThat(get("/api/planets?minRadius=3.9&maxRadius=10&sort=name")
                        .jsonPath()
                        .getList("planets.name"))
                .containsExactly("Saturn", "Uranus");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "votable"})
    void aDownloadReadsBackToTheSameScores(String format, @TempDir Path folder) throws IOException {
        PlanetTable table = PlanetTable.read(Files.write(
                folder.resolve("planets"), get("/api/planets?format=" + format).asByteArray()));
        JsonPath listed = get("/api/planets?format=json").jsonPath();
        var scores = Scorer.stream(table.planets(), Derivation.DEFAULT).toList();
        assertThat(scores).extracting(Score::name).isEqualTo(listed.getList("name"));
        assertThat(scores)
                .extracting(score -> score.habitability().cdhsCrs().floatValue())
                .isEqualTo(listed.getList("cdhsCrs", Float.class));
    }

    @Test
    void anUploadComesBackScoredWithItsTextStillText() {
        assertThat(upload("/score/table", "").asString()).contains("=1+1&lt;b&gt;", "core member", "Row 3 (broken)");
        assertThat(upload("/score/table", "csv").asString()).contains("\n'=1+1<b>,true", "Row 3: The radius");
        assertThat(upload("/score/table", "votable").asString()).contains("<TD>=1+1&lt;b&gt;</TD>");
        assertThat(upload("/api/habitability/table", "").jsonPath().getList("row"))
                .containsExactly(null, 3);
        assertThat(given().multiPart("units", "")
                        .post("/api/habitability/table")
                        .statusCode())
                .isEqualTo(400);
    }

    private static Response score(String json) {
        return given().contentType("application/json").body(json).post("/api/habitability");
    }

    private static Response upload(String address, String format) {
        return given().multiPart("table", "mine.csv", TABLE.getBytes(UTF_8))
                .multiPart("format", format)
                .post(address);
    }
}
