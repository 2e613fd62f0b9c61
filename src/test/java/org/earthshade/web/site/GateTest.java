package org.earthshade.web.site;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GateTest {
    private static final String KEY = "0123456789abcdef0123456789abcdef";

    private static RequestSpecification form() {
        return given().redirects().follow(false).formParam("key", KEY);
    }

    @Test
    void aFormIsTakenOnlyFromThisSitesOwnPages() {
        form().header("Sec-Fetch-Site", "same-origin")
                .post("/analyses/key")
                .then()
                .statusCode(303);
        form().header("Origin", RestAssured.baseURI + ":" + RestAssured.port)
                .post("/analyses/key")
                .then()
                .statusCode(303);

        form().header("Sec-Fetch-Site", "cross-site")
                .post("/analyses/key")
                .then()
                .statusCode(403);
        form().header("Sec-Fetch-Site", "same-site")
                .post("/analyses/key")
                .then()
                .statusCode(403);
        form().header("Origin", "https://other.example")
                .post("/analyses/key")
                .then()
                .statusCode(403);
        form().header("Origin", "null").post("/analyses/key").then().statusCode(403);
        form().cookie("earthshade-owner", KEY).post("/analyses/key").then().statusCode(403);
    }

    @Test
    void theOwnersCookieIsHiddenFromScriptsAndOtherSites() {
        assertThat(form().post("/analyses/key").header("Set-Cookie")).contains("HttpOnly", "SameSite=Lax");
    }

    @Test
    void pagesMayLoadNothingFromElsewhereAndRunNothingInline() {
        assertThat(given().get("/").header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe", "http");
    }

    @Test
    void oneBusyClientIsSlowedAndOthersAreNot() throws Exception {
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create(RestAssured.baseURI + ":" + RestAssured.port + "/api/none"))
                .header("X-Forwarded-For", "203.0.113.9")
                .DELETE()
                .build();
        try (HttpClient client = HttpClient.newHttpClient()) {
            HttpResponse<Void> reply;
            int sent = 0;
            do reply = client.send(request, BodyHandlers.discarding());
            while (reply.statusCode() == 404 && ++sent < 5000);
            assertThat(reply.statusCode()).isEqualTo(429);
            assertThat(sent).isGreaterThanOrEqualTo(600);
            assertThat(reply.headers().firstValueAsLong("Retry-After").orElseThrow())
                    .isBetween(1L, 60L);
        }
        given().header("X-Forwarded-For", "203.0.113.10")
                .delete("/api/none")
                .then()
                .statusCode(404);
    }

    @Test
    void aBodyPastTheLimitIsRefusedWithTheLimit() {
        given().contentType("application/json")
                .body(new byte[3 << 20])
                .post("/api/analyses")
                .then()
                .statusCode(413)
                .body("detail", containsString("2 MB"));
    }

    @Test
    void errorsAreProblemDocumentsInTheApiAndPagesElsewhere() {
        given().get("/api/none")
                .then()
                .statusCode(404)
                .contentType("application/problem+json")
                .body("status", equalTo(404));
        given().get("/none").then().statusCode(404).contentType("text/html").body(containsString("Nothing is here"));
        given().get("/api/community?page=two").then().statusCode(400).body(not(containsString("Exception")));
    }

    @Test
    void readinessCoversTheModelsAndTheDatabase() {
        given().get("/q/health/ready")
                .then()
                .body("checks.name", hasItems("models", "Database connections health check"));
    }

    @Test
    void theApiDescriptionHoldsTheApiAndNoPage() {
        Map<String, Object> paths =
                given().get("/q/openapi?format=json").jsonPath().getMap("paths");
        assertThat(paths.keySet())
                .contains("/api/analyses", "/api/analyses/{id}")
                .allMatch(path -> path.startsWith("/api/"));
    }
}
