package org.earthshade.web.performance;

import static io.restassured.RestAssured.get;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.earthshade.model.Models;
import org.earthshade.model.PaperEvaluation;
import org.earthshade.model.PaperEvaluation.Bias;
import org.earthshade.model.PaperEvaluation.Detector;
import org.earthshade.web.site.Numbers;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PerformancePageTest {
    @Test
    void showsTheStoredFiguresAndEveryCard() throws IOException {
        String page = get("/performance").then().statusCode(200).extract().asString();

        for (Detector detector : Detector.values()) {
            var stored = Models.json(detector.file(), PaperEvaluation.class);
            assertThat(page)
                    .contains(Numbers.fixed(100 * stored.artifacts().detected().value(), 1) + "%");
        }
        try (var files = Files.list(Path.of("models"))) {
            List<String> shipped = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".onnx"))
                    .map(name -> name.replace(".onnx", ""))
                    .toList();
            assertThat(Evaluations.MODELS).containsExactlyInAnyOrderElementsOf(shipped);
            assertThat(shipped)
                    .allSatisfy(
                            name -> assertThat(page).contains(Models.card(name).onnxSha256()));
        }
    }

    @Test
    void everyPlotOnThePageHasData() {
        String page = get("/performance?set=ARTIFACTS").asString();
        List<String> urls = Pattern.compile("data-plot=\"([^\"]+)\"")
                .matcher(page)
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(urls).filteredOn(url -> url.contains("ARTIFACTS/bias")).hasSize(Bias.values().length);
        assertThat(urls)
                .allSatisfy(url ->
                        assertThat(get(url).jsonPath().getList("series[1].y")).isNotEmpty());
        get("/performance/plots/OTHER/roc").then().statusCode(400);
    }

    @Test
    void thePapersFiguresAreThoseOfTheModelsThatShip() {
        var models = new Evaluations().paper().stream().flatMap(evaluation -> evaluation.models().stream());

        assertThat(models)
                .isNotEmpty()
                .allSatisfy(model -> assertThat(model.sha256())
                        .as("%s has changed: run `./earthshade evaluate paper`", model.name())
                        .isEqualTo(Models.card(model.name()).onnxSha256()));
    }
}
