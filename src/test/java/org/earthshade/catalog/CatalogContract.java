package org.earthshade.catalog;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.earthshade.archive.nasa.MockNasa;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.reading.CatalogLayout;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.lightcurve.Observation.Target;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// What the catalog must do on either database.
abstract class CatalogContract {
    private static final int BUILT_IN = 18;

    @Inject
    Catalog catalog;

    @Inject
    CatalogStore store;

    MockNasa nasa;

    @AfterEach
    void empty() {
        catalog.sources().forEach(source -> catalog.apply(Change.removing(source.name())));
    }

    @Test
    void aFreshCatalogHoldsTheSolarSystemAndThePapersPlanets() {
        assertThat(catalog.index().size()).isEqualTo(BUILT_IN);
        assertThat(catalog.index().league())
                .extracting(CatalogPlanet::name)
                .startsWith("Earth")
                .containsExactlyInAnyOrder(
                        "Earth",
                        "Proxima Cen b",
                        "Kepler-186 f",
                        "GJ 163 c",
                        "TRAPPIST-1 e",
                        "TRAPPIST-1 f",
                        "TRAPPIST-1 g");
    }

    @Test
    void importingAgainReplacesThatSourceAlone(@TempDir Path folder) throws IOException {
        PlanetTable first = table(folder, "a.csv", MockNasa.planets(1500));
        catalog.apply(
                Change.adding(List.of(first, table(folder, "b.csv", "name,radius\ntrappist-1E,0.5\nOther b,2\n"))));
        assertThat(store.planets(catalog.sources().getFirst())).isEqualTo(first.planets());
        catalog.apply(Change.adding(List.of(table(folder, "a.csv", MockNasa.planets(2)))));
        assertThat(catalog.index().size()).isEqualTo(BUILT_IN + 3);
        assertThat(catalog.index().planet("trappist-1e").number(Quantity.RADIUS))
                .isEqualTo(0.5);
    }

    @Test
    void aChangeThatFailsHalfwayLeavesNoTrace(@TempDir Path folder) throws IOException {
        catalog.apply(Change.adding(List.of(table(folder, "a.csv", MockNasa.planets(5)))));
        List<Source> before = catalog.sources();
        Change.Addition good = Change.adding(List.of(table(folder, "a.csv", MockNasa.planets(2))))
                .additions()
                .getFirst();
        var tooLongToStore = new Change.Addition("x".repeat(300), CatalogLayout.PLAIN, good.planets());
        assertThatThrownBy(() -> catalog.apply(new Change(List.of(good, tooLongToStore), List.of())))
                .isInstanceOf(IllegalStateException.class);
        assertThat(catalog.sources()).isEqualTo(before);
        assertThat(store.planets(before.getFirst())).hasSize(5);
    }

    @Test
    void aSyncNeedsTheSecretAndAFailedOneChangesNothing() {
        nasa.answer(MockNasa.serving(MockNasa.planets(20), MockNasa.TOIS));
        sync("not-the-secret").statusCode(403);
        assertThat(catalog.sources()).isEmpty();
        sync("a-secret-for-the-tests").statusCode(200);
        List<Source> synced = catalog.sources();
        // One of the two standing TOIs is a confirmed planet under another name.
        assertThat(catalog.index().size()).isEqualTo(BUILT_IN + 20 + 1);
        assertThat(catalog.index().planet("mock-1-b").otherNames()).containsExactly("TOI-9001.01");

        nasa.answer(MockNasa.serving(MockNasa.planets(30), "<html>Down</html>"));
        sync("a-secret-for-the-tests").statusCode(502);
        nasa.answer(MockNasa.serving(MockNasa.planets(5), MockNasa.TOIS));
        sync("a-secret-for-the-tests").statusCode(502);
        assertThat(catalog.sources()).isEqualTo(synced);
    }

    @Test
    void aSignalIsNamedByItsStarAndItsPeriod(@TempDir Path folder) throws IOException {
        catalog.apply(Change.adding(
                List.of(table(folder, "a.csv", MockNasa.planets(3)), table(folder, "b.csv", MockNasa.TOIS))));
        CatalogIndex index = catalog.index();
        var byPlace = new Target(null, null, 20.005, 20.005);
        assertThat(index.identify(byPlace, 20.01).description()).isEqualTo("the known planet Mock-2 b");
        assertThat(index.identify(byPlace, 40.0).description()).endsWith("at twice its period");
        assertThat(index.identify(new Target("TIC 501", null, null, null), 10).name())
                .isEqualTo("Mock-1 b");
        assertThat(index.identify(new Target("TIC 777", null, null, null), 33.3).description())
                .isEqualTo("the known candidate TOI-9002.01");
        assertThat(index.identify(byPlace, 21)).isNull();
        assertThat(index.identify(new Target("TIC 1", null, 20.1, 20.0), 20)).isNull();
        assertThat(index.identify(Target.UNKNOWN, 365.26)).isNull();
    }

    private static ValidatableResponse sync(String secret) {
        return given().header("Authorization", "Bearer " + secret)
                .post("/api/planets/sync")
                .then();
    }

    private static PlanetTable table(Path folder, String name, String text) throws IOException {
        return PlanetTable.read(Files.writeString(folder.resolve(name), text));
    }
}
