package org.earthshade.archive.mast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.Observations;
import org.earthshade.lightcurve.ReadOptions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MastTest {
    private static final String PENDING = "{\"status\": \"EXECUTING\", \"data\": []}";

    @AutoClose
    private final MockMast archive = new MockMast();

    @AutoClose
    private final Mast mast = archive.client(Duration.ofMinutes(1));

    @AutoClose
    private final Mast impatient = archive.client(Duration.ofMillis(300));

    @TempDir
    Path folder;

    @Test
    void aNumberFindsEveryPageAndTheStar() {
        Holdings found = mast.find(" tic0007 ");
        assertThat(found.name()).isEqualTo("TIC 7");
        assertThat(found.products())
                .extracting(Product::file)
                .containsExactly("f11_lc.fits", "f12_lc.fits", "f13_lc.fits", "f14_lc.fits");
        assertThat(found.suggested())
                .extracting(Product::file)
                .containsExactly("f11_lc.fits", "f12_lc.fits", "f14_lc.fits");
        assertThat(found.star()).isEqualTo(new Star(0.8, 0.85, 5100.0, 0.04, null, null));
    }

    @Test
    void aNameKeepsOneStarInEachMissionAndNoNeighbour() {
        Holdings found = mast.find("Demo–1");
        assertThat(found.products()).extracting(Product::target).containsOnly("KIC 12", "TIC 7");
        assertThat(found.suggested()).extracting(Product::visitName).containsExactly("Quarter 4");
    }

    @Test
    void aPendingQueryIsAskedAgainUnchanged() {
        archive.failNext(2, 200, PENDING);
        assertThat(mast.find("KIC 12").products()).hasSize(1);
        assertThat(archive.queries.subList(0, 3)).containsOnly(archive.queries.getFirst());
        assertThat(archive.queries.getFirst().at("/params/filters/0/values/0").asText())
                .isEqualTo("kplr000000012");
    }

    @ParameterizedTest
    @CsvSource({"TIC 99, no Kepler", "Nowhere-1, knows no star"})
    void emptyAnswersAreNotFailures(String name, String message) {
        assertThatThrownBy(() -> mast.find(name))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"261136679, KIC 261136679", "'', Type a star", "file:///a, Type a star"})
    void unclearNamesNeverReachTheArchive(String name, String message) {
        assertThatThrownBy(() -> mast.find(name))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
        assertThat(archive.queries).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "200|{\"status\": \"ERROR\", \"msg\": \"Bad filter\"}|Bad filter",
                "200|{}|empty or unreadable",
                "200|''|empty or unreadable",
                "200|<html>|empty or unreadable",
                "200|{\"status\": \"COMPLETE\"}|empty or unreadable",
                "404|gone|status 404",
                "503|busy|status 503"
            })
    void failuresAreNamed(int status, String body, String message) {
        archive.failNext(3, status, body);
        assertThatThrownBy(() -> mast.find("TIC 7"))
                .isInstanceOf(MastException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aPassingFailureIsRetriedAndAnAnswerRemembered() {
        archive.failNext(2, 503, "busy");
        Holdings found = mast.find("TIC 7");
        assertThat(mast.find("tic 7")).isSameAs(found);
    }

    @Test
    void aUselessCatalogRowCostsOnlyTheStar() {
        archive.ticRow = "{\"rad\": -1}";
        Holdings found = mast.find("TIC 7");
        assertThat(found.star()).isEqualTo(Star.UNKNOWN);
        assertThat(found.warnings()).singleElement().asString().contains("headers");
    }

    @Test
    void aQueryThatNeverFinishesMeetsTheDeadline() {
        archive.failNext(10_000, 200, PENDING);
        assertThatThrownBy(() -> impatient.find("TIC 7")).hasMessageContaining("in time");
    }

    @Test
    void aDownloadThatStallsMeetsTheDeadline() {
        MastSelection one = mast.find("TIC 7").select(List.of("f11_lc.fits"));
        archive.next.add(exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write(1);
            exchange.getResponseBody().flush();
        });
        assertThatThrownBy(() -> impatient.download(one, folder, _ -> {})).hasMessageContaining("in time");
    }

    @Test
    void anOversizedReplyIsCutOff() {
        archive.failNext(1, 200, " ".repeat(16_000_001));
        assertThatThrownBy(() -> mast.find("TIC 7")).hasMessageContaining("too large");
    }

    @Test
    void theChosenFilesAreDownloadedAndCanBeRead() {
        List<Double> progress = new ArrayList<>();
        List<Path> files =
                mast.download(mast.find("TIC 7").select(List.of("f12_lc.fits", "f11_lc.fits")), folder, progress::add);
        assertThat(archive.downloads.getFirst()).isEqualTo("/api/v0.1/Download/file?uri=mast:demo/a+b/11");
        assertThat(progress).containsExactly(0.5, 1.0);
        assertThat(Observations.read(files, ReadOptions.AUTO).curve().size()).isEqualTo(1200);
    }

    @Test
    void onlyTheStarsOwnFilesCanBeChosen() {
        Holdings found = mast.find("TIC 7");
        assertThatThrownBy(() -> found.select(List.of("f15_lc.fits"))).hasMessageContaining("no file");
        assertThatThrownBy(() -> found.select(List.of())).hasMessageContaining("at least one");
    }

    @Test
    void redirectsAreFollowedOnlyWithinTheArchive() {
        MastSelection one = mast.find("TIC 7").select(List.of("f11_lc.fits"));
        redirectNext("/moved?uri=demo/11");
        assertThat(mast.download(one, folder, _ -> {}).getFirst()).content().startsWith("btjd");
        try (MockMast other = new MockMast()) {
            redirectNext(other.url() + "/file?uri=demo/11");
            assertThatThrownBy(() -> mast.download(one, folder, _ -> {})).hasMessageContaining("another site");
            assertThat(other.downloads).isEmpty();
        }
    }

    private void redirectNext(String location) {
        archive.next.add(exchange -> {
            exchange.getResponseHeaders().add("Location", location);
            MockMast.send(exchange, 302, "");
        });
    }
}
