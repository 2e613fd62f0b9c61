package org.earthshade.web.analysis;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.matchesPattern;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.earthshade.web.Uploads;
import org.earthshade.web.Uploads.Sent;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class AnalysesApiTest {
    private static Sent shared;

    /// Each subclass has a database of its own.
    @BeforeAll
    static void forgetShared() {
        shared = null;
    }

    /// For the tests that only read.
    private static Sent planet() {
        if (shared == null) shared = Uploads.searched("=planet.csv", Uploads.PLANET);
        return shared;
    }

    @Test
    void anUploadIsAcceptedWithAnUnguessableAddressAndNoCookie() {
        var reply = Uploads.withFile("noise.csv", Uploads.NOISE).post("/api/analyses");
        reply.then().statusCode(202).header("Location", matchesPattern("http://.*/api/analyses/[0-9a-f]{32}"));
        assertThat(reply.cookies()).isEmpty();
        JsonPath done = Uploads.awaitEnd(reply.header("Location"), "status");
        assertThat(done.getString("status")).isEqualTo("done");
        assertThat(done.getList("result.candidates.verdict")).doesNotContain("planet-candidate");
        assertThat(done.getString("ownerKey")).isNull();
    }

    @Test
    void findsThePlanetAndSaysWhatWasReadAndWhenItReturns() {
        JsonPath done = planet().finished();
        assertThat(done.getDouble("result.transitProbability")).isGreaterThan(0.9);
        assertThat(done.getString("result.candidates[0].verdict")).isEqualTo("planet-candidate");
        assertThat(done.getDouble("result.candidates[0].periodDays")).isCloseTo(Uploads.PERIOD_DAYS, within(0.005));
        assertThat(done.getInt("result.files[0].rowsUsed")).isEqualTo(Uploads.SAMPLES);
        assertThat(Instant.parse(done.getString("followUp[0].nextTransits[0].roughlyAt")))
                .isBetween(Instant.now().minusSeconds(60), Instant.now().plusSeconds((long) (3.22 * 86_400)));
    }

    @Test
    void givingTheStarRescoresWithoutAnotherSearch() {
        Sent sent = Uploads.searched("planet.csv", Uploads.PLANET);
        assertThat(sent.finished().getString("result.candidates[0].planet")).isNull();
        sent.asOwner()
                .formParams("starRadius", "1", "starMass", "1", "starTeff", "5772")
                .post(sent.api() + "/star")
                .then()
                .statusCode(200);
        JsonPath rescored = sent.finished();
        // 0.04 solar radii.
        assertThat(rescored.getDouble("result.candidates[0].planet.radiusEarths.value"))
                .isCloseTo(4.36, withinPercentage(10));
        assertThat(rescored.getBoolean("result.candidates[0].planet.habitability.earthLeague"))
                .isFalse();
    }

    @Test
    void aSearchRunsAgainOnTheStoredFilesAndOutlivesTheFirst() {
        Sent first = Uploads.searched("planet.csv", Uploads.PLANET);
        String location = first.asOwner()
                .formParams("mask", "0 to 5", "maskOffset", "2459000", "maxPeriod", "5")
                .post(first.api() + "/rerun")
                .header("Location");
        first.asOwner().delete(first.api()).then().statusCode(204);
        JsonPath second = Uploads.awaitEnd(location, "status");
        assertThat(second.getDouble("result.searched.maxPeriodDays")).isLessThanOrEqualTo(5);
        assertThat(second.getInt("result.candidates[0].transits")).isEqualTo(4);
    }

    @Test
    void anAmbiguousFileIsSettledWithoutSendingItAgain() {
        Sent sent = Uploads.send(Uploads.withFile("two.csv", Uploads.AMBIGUOUS));
        assertThat(sent.finished().getList("preview.columns")).contains("east", "west");
        sent.asOwner()
                .formParam("fluxColumn", "west")
                .post(sent.api() + "/rerun")
                .then()
                .body("id", equalTo(sent.id()));
        assertThat(sent.finished().getDouble("result.candidates[0].periodDays"))
                .isCloseTo(Uploads.PERIOD_DAYS, within(0.005));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Dear colleague,\nthe data will follow.\n", "SIMPLE  =                    T"})
    void aBadFileFailsWithItsNameAndNoStackTrace(String content) {
        JsonPath failed = Uploads.send(Uploads.withFile("bad.dat", content.getBytes(UTF_8)))
                .finished();
        assertThat(failed.getString("status")).isEqualTo("failed");
        assertThat(failed.getString("error")).contains("bad.dat").doesNotContain("Exception", "earthshade-");
    }

    @Test
    void badFieldsAreRefusedAtOnce() {
        Uploads.withFile("planet.csv", Uploads.PLANET)
                .multiPart("starRadius", "-1")
                .post("/api/analyses")
                .then()
                .statusCode(400)
                .body("detail", containsString("radius"));
        given().multiPart("file", "planet.csv", Uploads.PLANET)
                .post("/api/analyses")
                .then()
                .statusCode(400)
                .body("detail", containsString("`files`"));
        given().post("/api/analyses").then().statusCode(400);
    }

    @Test
    void exportsHoldTheResultAndKeepNamesAsText() {
        String api = planet().api();
        assertThat(given().get(api + "/result.json").jsonPath().getMap(""))
                .isEqualTo(planet().finished().getMap("result"));
        List<String> table =
                given().get(api + "/candidates.csv").asString().lines().toList();
        assertThat(table.get(1)).startsWith("'=planet.csv,,1,planet-candidate");
        assertThat(given().get(api + "/curve.csv").asString().lines()).hasSize(1 + Uploads.SAMPLES);
    }

    @Test
    void theExofopDraftHasTheTemplatesColumnsAndUnits() {
        var reply = given().get(planet().api() + "/exofop.txt");
        assertThat(reply.header("Content-Disposition")).containsPattern("params_planet_\\d{8}_001.txt");
        List<List<String>> rows = reply.asString()
                .lines()
                .map(line -> Arrays.asList(line.split("\\|", -1)))
                .toList();
        assertThat(rows).allSatisfy(row -> assertThat(row).hasSize(46));
        assertThat(rows.getFirst()).startsWith("target", "flag", "disp").endsWith("prop_period", "paper", "notes");
        List<String> planet = rows.get(1);
        assertThat(Double.parseDouble(planet.get(rows.getFirst().indexOf("epoch"))))
                .isBetween(2_459_000.0, 2_459_020.0);
        assertThat(Double.parseDouble(planet.get(rows.getFirst().indexOf("duration"))))
                .isCloseTo(2.76, withinPercentage(10));
    }

    @Test
    void theFoldShowsTheTransitOnlyAtItsPeriod() {
        String fold = planet().api() + "/plots/fold";
        assertThat(lowestBin(fold)).isCloseTo(-1850, withinPercentage(20));
        assertThat(lowestBin(fold + "?period=" + Uploads.PERIOD_DAYS / 2)).isCloseTo(-950, withinPercentage(35));
        assertThat(lowestBin(planet().api() + "/plots/residuals")).isGreaterThan(-500);
        given().get(fold + "?period=0").then().statusCode(400);
        given().get(fold + "?candidate=99").then().statusCode(404);
    }

    @Test
    void studiesRunOnRequest() {
        Sent sent = Uploads.send(Uploads.withFile("planet.csv", Uploads.PLANET).multiPart("minPeriod", "2"));
        sent.finished();
        sent.asOwner().post(sent.api() + "/false-alarms").then().statusCode(202);
        sent.asOwner().post(sent.api() + "/sensitivity").then().statusCode(202);
        assertThat(Uploads.awaitEnd(sent.api(), "falseAlarms.status").getDouble("falseAlarms.result.probabilities[0]"))
                .isLessThan(0.1);
        assertThat(Uploads.awaitEnd(sent.api(), "sensitivity.status").getList("sensitivity.result.recovered"))
                .isNotEmpty();
        given().get(sent.page())
                .then()
                .body(containsString("class=\"heat\""), containsString("False-alarm probability"));
    }

    @Test
    void aBatchIsRankedAndABadStarStopsNothing() {
        var accepted = Uploads.withFile("a-noise.csv", Uploads.NOISE)
                .multiPart("files", "b-empty.csv", new byte[0])
                .multiPart("files", "c-planet.csv", Uploads.PLANET)
                .post("/api/batches");
        String batch = accepted.header("Location");
        assertThat(Uploads.awaitEnd(batch, "status").getList("stars.search.name"))
                .containsExactly("c-planet.csv", "a-noise.csv", "b-empty.csv");
        given().get(batch + "?sort=name").then().body("stars.rank", contains(2, 3, 1));
        assertThat(given().get(batch + "/ranking.csv").asString().lines()).hasSize(4);

        given().delete(batch).then().statusCode(403);
        given().header("Authorization", "Bearer " + accepted.path("ownerKey"))
                .delete(batch)
                .then()
                .statusCode(204);
        given().get(batch).then().statusCode(404);
    }

    @Test
    void aFilesNameStaysTextOnThePage() {
        Sent sent = Uploads.searched("<img src=x>{release}.csv", Uploads.NOISE);
        given().get(sent.page())
                .then()
                .body(containsString("&lt;img src=x&gt;{release}.csv"), not(containsString("<img src=x")));
    }

    private static double lowestBin(String plot) {
        return Collections.min(
                given().get(plot).jsonPath().getList("series.find { it.label == 'Binned' }.y", Double.class));
    }
}
