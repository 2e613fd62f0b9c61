package org.earthshade.web.analysis;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import org.earthshade.submission.Owner;
import org.earthshade.web.Uploads;
import org.earthshade.web.Uploads.Sent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/// What somebody else can and cannot do with an upload, through the API and through the pages.
@QuarkusTest
class StrangerTest {
    private static final String OPERATOR = "Bearer a-secret-for-the-tests";
    private static final List<String> API_CHANGES = List.of(
            "DELETE ",
            "POST /rerun",
            "POST /star",
            "POST /sensitivity",
            "POST /false-alarms",
            "POST /cancel",
            "PUT /publication",
            "DELETE /publication");
    private static final List<String> PAGE_CHANGES =
            List.of("/delete", "/rerun", "/star", "/study", "/cancel", "/publish", "/withdraw");

    private final String strangersKey = Owner.create().key();
    private Sent upload;

    @BeforeEach
    void upload() {
        upload = Uploads.searched("private.csv", Uploads.PLANET);
    }

    private static RequestSpecification holding(String key) {
        return given().header("Authorization", "Bearer " + key)
                .cookie("earthshade-owner", key)
                .header("Sec-Fetch-Site", "same-origin");
    }

    private String publish() {
        return upload.asOwner()
                .formParam("author", "A. Reader")
                .put(upload.api() + "/publication")
                .path("publication.id");
    }

    @Test
    void cannotListIt() {
        upload.asOwner().get("/api/analyses").then().body("id", contains(upload.id()));
        holding(strangersKey).get("/api/analyses").then().body("", empty());
        given().get("/api/analyses").then().statusCode(403);
        given().header("Sec-Fetch-Site", "cross-site")
                .delete(upload.api())
                .then()
                .statusCode(403);
        given().options(upload.api());
        given().get(upload.api() + "/no-such-export");
        for (String path : List.of("/", "/analyses", "/community", "/api/community", "/q/metrics")) {
            assertThat(holding(strangersKey).get(path).asString()).as(path).doesNotContain(upload.id(), "private.csv");
        }
    }

    @Test
    void cannotGuessIt() {
        String neighbour = upload.id().substring(0, 31) + (upload.id().endsWith("0") ? "1" : "0");
        for (String guess : List.of(neighbour, upload.id().substring(0, 31), "1", upload.key())) {
            given().get("/api/analyses/" + guess).then().statusCode(404);
            given().get("/analyses/" + guess).then().statusCode(404);
            given().get("/api/batches/" + guess).then().statusCode(404);
        }
    }

    @Test
    void withTheLinkCanLookButNotChangeOrDelete() {
        String publicId = publish();
        String before = given().get(upload.api()).asString();
        assertThat(before + given().get(upload.page()).asString()).doesNotContain(upload.key(), "/delete", "/withdraw");
        for (String id : List.of(upload.id(), publicId)) {
            // No key, their own key, and the link itself offered as a key.
            for (String key : List.of("", strangersKey, id)) {
                for (String change : API_CHANGES) {
                    String[] call = change.split(" ", -1);
                    holding(key)
                            .request(call[0], "/api/analyses/" + id + call[1])
                            .then()
                            .statusCode(403);
                }
                for (String change : PAGE_CHANGES) {
                    holding(key).post("/analyses/" + id + change).then().statusCode(403);
                }
            }
        }
        assertThat(given().get(upload.api()).asString()).isEqualTo(before);
    }

    @Test
    void theApiIgnoresEvenTheOwnersCookie() {
        given().cookie("earthshade-owner", upload.key())
                .delete(upload.api())
                .then()
                .statusCode(403);
    }

    @Test
    void aPublicLinkHidesThePrivateOneAndDiesWithItsWithdrawal() {
        String publicId = publish();
        for (String path :
                List.of("/community", "/api/community", "/analyses/" + publicId, "/api/analyses/" + publicId)) {
            assertThat(given().get(path).asString())
                    .as(path)
                    .contains(publicId, "A. Reader")
                    .doesNotContain(upload.id());
        }
        given().get("/api/analyses/" + publicId + "/plots/raw").then().statusCode(200);

        upload.asOwner().delete(upload.api() + "/publication").then().statusCode(204);
        given().get("/api/analyses/" + publicId + "/plots/raw").then().statusCode(404);
        given().get("/api/community").then().body("id", not(hasItem(publicId)));
        assertThat(publish()).isNotEqualTo(publicId);
    }

    @Test
    void onlyTheOperatorHidesAnEntryAndPublishingAgainDoesNotUndoIt() {
        String publicId = publish();
        String hidden = "/api/community/" + publicId + "/hidden";
        given().put(hidden).then().statusCode(403);
        upload.asOwner().put(hidden).then().statusCode(403);
        given().header("Authorization", OPERATOR).put(hidden).then().statusCode(204);
        given().get("/analyses/" + publicId).then().statusCode(404);

        upload.asOwner().delete(upload.api() + "/publication");
        String again = publish();
        given().get("/api/community").then().body("id", not(hasItem(again)));
        holding(upload.key()).get(upload.page()).then().body(containsString("operator has hidden"));

        given().header("Authorization", OPERATOR)
                .delete("/api/community/" + again + "/hidden")
                .then()
                .statusCode(204);
        given().get("/api/community").then().body("id", hasItem(again));
    }
}
