package org.earthshade.web;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.specification.RequestSpecification;
import java.time.Duration;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.TransitShape;

/// Small light curves with a known answer, and the steps of sending one to the API.
public final class Uploads {
    public static final double PERIOD_DAYS = 3.21;
    public static final int SAMPLES = 2880;
    public static final double FIRST_TIME = 2_459_000;
    /// A planet of 0.04 stellar radii.
    public static final byte[] PLANET = curve(1);
    public static final byte[] NOISE = curve(0);
    /// Nothing says which of these columns is the flux.
    public static final byte[] AMBIGUOUS = ambiguous();

    private static final double CADENCE_DAYS = 1.0 / 144;

    /// A search that has been accepted.
    public record Sent(String id, String key) {
        public String api() {
            return "/api/analyses/" + id;
        }

        public String page() {
            return "/analyses/" + id;
        }

        public RequestSpecification asOwner() {
            return given().header("Authorization", "Bearer " + key);
        }

        public JsonPath finished() {
            return awaitEnd(api(), "status");
        }
    }

    private Uploads() {}

    public static RequestSpecification withFile(String name, byte[] content) {
        return given().multiPart("files", name, content);
    }

    public static Sent send(RequestSpecification request) {
        JsonPath reply =
                request.post("/api/analyses").then().statusCode(202).extract().jsonPath();
        return new Sent(reply.getString("id"), reply.getString("ownerKey"));
    }

    public static Sent searched(String name, byte[] content) {
        Sent sent = send(withFile(name, content));
        sent.finished();
        return sent;
    }

    public static JsonPath awaitEnd(String path, String statusField) {
        return await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .atMost(Duration.ofMinutes(2))
                .until(
                        () -> given().get(path).then().statusCode(200).extract().jsonPath(),
                        reply -> Set.of("done", "failed").contains(reply.getString(statusField)));
    }

    private static byte[] curve(double strength) {
        var shape = new TransitShape(0.04, 0.3, 0.115, PERIOD_DAYS, LimbDarkening.SOLAR);
        var ephemeris = new Ephemeris(FIRST_TIME + 1.3, PERIOD_DAYS);
        var random = new Random(7);
        var text = new StringBuilder("bjd_tdb,flux\n");
        for (int i = 0; i < SAMPLES; i++) {
            double time = FIRST_TIME + i * CADENCE_DAYS;
            double flux =
                    1 + 4e-4 * random.nextGaussian() - strength * shape.dip(ephemeris.offsetDays(time), CADENCE_DAYS);
            text.append(String.format(Locale.ROOT, "%.6f,%.6f\n", time, flux));
        }
        return text.toString().getBytes(UTF_8);
    }

    private static byte[] ambiguous() {
        var planet = new String(PLANET, UTF_8).lines().toList();
        var noise = new String(NOISE, UTF_8).lines().toList();
        var text = new StringBuilder("bjd_tdb,east,west\n");
        for (int i = 1; i <= SAMPLES; i++) {
            text.append(noise.get(i))
                    .append(',')
                    .append(planet.get(i).split(",")[1])
                    .append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }
}
