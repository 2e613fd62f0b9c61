package org.earthshade.web.planet;

import static io.restassured.RestAssured.get;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.earthshade.catalog.Catalog;
import org.earthshade.catalog.Change;
import org.earthshade.habitability.reading.PlanetTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class CatalogRowsTest {
    @Inject
    Catalog catalog;

    @Test
    void aRowFollowsEachImportAndKeepsItsNameAsText(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("rows.csv");
        try {
            for (String radius : List.of("1.23", "3.21")) {
                Files.writeString(file, "name,radius,flux,star_teff\nZork<b>," + radius + ",0.8,4000\n");
                catalog.apply(Change.adding(List.of(PlanetTable.read(file))));
                assertThat(get("/catalog?q=zork").asString())
                        .contains("Zork&lt;b&gt;", ">" + radius + "</td>")
                        .doesNotContain("Zork<b>");
            }
        } finally {
            catalog.apply(Change.removing("rows.csv"));
        }
    }

    @Test
    void onlyTheLeagueShowsChances() {
        assertThat(cellsOfKepler186f("/league")).isEqualTo(cellsOfKepler186f("/catalog?q=kepler-186") + 1);
    }

    private static int cellsOfKepler186f(String address) {
        return get(address)
                .asString()
                .lines()
                .dropWhile(line -> !line.contains(">Kepler-186 f<"))
                .skip(1)
                .takeWhile(line -> !line.contains("<tr>"))
                .mapToInt(line -> line.split("<td", -1).length - 1)
                .sum();
    }
}
