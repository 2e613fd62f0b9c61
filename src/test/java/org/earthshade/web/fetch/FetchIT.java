package org.earthshade.web.fetch;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.Map;
import org.earthshade.archive.mast.MockMast;
import org.earthshade.web.Uploads;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
@QuarkusTestResource(value = FetchIT.Archive.class, restrictToAnnotatedClass = true)
class FetchIT {
    public static class Archive implements QuarkusTestResourceLifecycleManager {
        private final MockMast mast = new MockMast();

        @Override
        public Map<String, String> start() {
            return Map.of("earthshade.mast.url", mast.url().toString());
        }

        @Override
        public void stop() {
            mast.close();
        }
    }

    @Test
    void aNameLeadsToThePlanet() {
        given().get("/fetch?name=Demo-1").then().statusCode(200).body(containsString("Quarter 4"));
        given().get("/api/targets?name=KIC12").then().statusCode(200).body(containsString("suggested"));
        String id =
                given().formParam("name", "TIC 7").post("/api/targets/analyses").path("id");
        assertThat(Uploads.awaitEnd("/api/analyses/" + id, "status").getDouble("result.candidates[0].periodDays"))
                .isCloseTo(MockMast.PERIOD_DAYS, within(0.005));
    }
}
