package org.earthshade.web.fetch;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusMock;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.time.Duration;
import org.earthshade.archive.mast.Mast;
import org.earthshade.archive.mast.MockMast;
import org.earthshade.web.Uploads;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FetchTest {
    private MockMast archive;

    @BeforeEach
    void useTheMockArchive() {
        archive = new MockMast();
        QuarkusMock.installMockForType(archive.client(Duration.ofMinutes(1)), Mast.class);
    }

    @AfterEach
    void closeIt() {
        archive.close();
    }

    @Test
    void aNameOnThePageLeadsToThePlanet() {
        String page = given().get("/fetch?name=Demo-1")
                .then()
                .statusCode(200)
                .extract()
                .asString();
        assertThat(page).contains("Quarter 4", "Sector 2", "20 s", "KIC 12").doesNotContain("f15_lc.fits");
        String result = given().redirects()
                .follow(false)
                .formParam("name", "Demo-1")
                .formParam("file", "f11_lc.fits", "f12_lc.fits")
                .post("/fetch")
                .then()
                .statusCode(303)
                .extract()
                .header("Location");
        JsonPath done = Uploads.awaitEnd("/api" + result.substring(result.indexOf("/analyses/")), "status");
        assertThat(done.getDouble("result.candidates[0].periodDays")).isCloseTo(MockMast.PERIOD_DAYS, within(0.005));
        assertThat(done.getDouble("result.star.radiusSuns")).isCloseTo(0.8, within(1e-6));
    }

    @Test
    void aScriptNeedsOnlyTheName() {
        given().queryParam("name", "TIC 7")
                .get("/api/targets")
                .then()
                .body("suggested", contains("f11_lc.fits", "f12_lc.fits", "f14_lc.fits"));
        String id = given().formParam("name", "TIC 7")
                .post("/api/targets/analyses")
                .then()
                .statusCode(202)
                .extract()
                .path("id");
        assertThat(Uploads.awaitEnd("/api/analyses/" + id, "status").getList("result.files"))
                .hasSize(3);
    }

    @Test
    void failuresKeepTheNameAndSayWhoseFaultTheyAre() {
        given().queryParam("name", "\"><b>x")
                .get("/fetch")
                .then()
                .statusCode(400)
                .body(containsString("&quot;&gt;&lt;b&gt;x"), not(containsString("<b>x")));
        given().formParam("name", "TIC 7").post("/fetch").then().statusCode(400).body(containsString("at least one"));
        archive.failNext(6, 500, "down");
        given().get("/fetch?name=KIC12").then().statusCode(502).body(containsString("status 500"));
        given().get("/api/targets?name=KIC12").then().statusCode(502).contentType("application/problem+json");
    }

    @Test
    void aFailedDownloadFailsTheSearchWithItsCause() {
        given().get("/api/targets?name=KIC12").then().statusCode(200);
        archive.failNext(1, 404, "gone");
        String id = given().formParam("name", "KIC 12")
                .post("/api/targets/analyses")
                .path("id");
        assertThat(Uploads.awaitEnd("/api/analyses/" + id, "status").prettify()).contains("failed", "status 404");
    }
}
