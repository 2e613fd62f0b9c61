package org.earthshade.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.earthshade.archive.nasa.MockNasa.TOIS;
import static org.earthshade.archive.nasa.MockNasa.planets;
import static org.earthshade.archive.nasa.MockNasa.send;
import static org.earthshade.archive.nasa.MockNasa.serving;

import com.sun.net.httpserver.HttpHandler;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.earthshade.archive.nasa.MockNasa;
import org.earthshade.archive.nasa.NasaArchive;
import org.earthshade.habitability.reading.CatalogLayout;
import org.earthshade.habitability.reading.PlanetTable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DownloadTest {
    private final MockNasa nasa = new MockNasa();
    private Duration timeout = Duration.ofSeconds(30);

    @BeforeEach
    void start() {
        nasa.start();
    }

    @AfterEach
    void stop() {
        nasa.stop();
    }

    @Test
    void bothTablesAreAskedForAsCsvWithTheirErrors() {
        var queries = new CopyOnWriteArrayList<String>();
        List<PlanetTable> tables = download(exchange -> {
            queries.add(exchange.getRequestURI().getQuery());
            serving(planets(3), TOIS).handle(exchange);
        });
        assertThat(tables).extracting(table -> table.planets().size()).containsExactly(3, 2);
        assertThat(queries.getFirst())
                .startsWith("format=csv&query=select+pl_name,")
                .contains(",pl_rade,pl_radeerr1,pl_radeerr2,")
                .endsWith("+from+pscomppars");
    }

    @Test
    void everyKindOfBadReplyIsNamed() {
        assertFails(exchange -> send(exchange, 503, "busy"), "HTTP status 503");
        assertFails(
                exchange ->
                        send(exchange, 200, "<VOTABLE><INFO name=\"QUERY_STATUS\" value=\"ERROR\">\nORA-00904</INFO>"),
                "ORA-00904");
        assertFails(serving("<html>Down for maintenance</html>", TOIS), "web page");
        assertFails(serving(planets(3), ""), "is empty");
        assertFails(serving(planets(0), TOIS), "something other than its table");
        assertFails(serving(planets(3) + "\"Mock-4 b\",\"Mock-4\",4", TOIS), "middle of a row");
        assertFails(
                exchange -> {
                    exchange.sendResponseHeaders(200, 1_000_000);
                    exchange.close();
                },
                "broke off");
        assertFails(
                exchange -> {
                    exchange.getResponseHeaders().add("Location", nasa.url());
                    send(exchange, 302, "");
                },
                "HTTP status 302");
    }

    @Test
    void aReplyThatStallsIsGivenUp() {
        timeout = Duration.ofMillis(300);
        assertFails(exchange -> exchange.sendResponseHeaders(200, 0), "did not answer within");
    }

    @Test
    void aScheduledSyncIsDueOnlyWhenTheLastIsOld() {
        Instant now = Instant.now();
        var synced =
                new Source(NasaArchive.FILE_PREFIX + "toi.csv", CatalogLayout.TOI, now.minus(Duration.ofDays(3)), 1);
        var imported = new Source("mine.csv", CatalogLayout.PLAIN, now, 1);
        assertThat(CatalogUpkeep.isDue(List.of(synced, imported), Duration.ofDays(7), now))
                .isFalse();
        assertThat(CatalogUpkeep.isDue(List.of(synced, imported), Duration.ofDays(2), now))
                .isTrue();
    }

    private void assertFails(HttpHandler reply, String message) {
        assertThatThrownBy(() -> download(reply))
                .isInstanceOf(NasaArchive.Failure.class)
                .hasMessageContaining(message);
    }

    private List<PlanetTable> download(HttpHandler reply) {
        nasa.answer(reply);
        return Download.from(new NasaArchive(URI.create(nasa.url()), timeout));
    }
}
