package org.earthshade.cli;

import io.quarkus.runtime.QuarkusApplication;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.earthshade.archive.nasa.NasaArchive;
import org.earthshade.catalog.Catalog;
import org.earthshade.catalog.Change;
import org.earthshade.catalog.Download;
import org.earthshade.catalog.Inbox;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.LeagueCondition;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.habitability.reading.SizeUnits;
import org.earthshade.input.InputException;
import org.earthshade.table.Tables;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// Each subcommand reads and checks its input first, and only then opens the database or turns to the server that has
/// it.
@Command(name = "catalog", description = "Loads and lists the known planets.", mixinStandardHelpOptions = true)
final class CatalogCommand {
    /// Quarkus makes the task itself, and passes it nothing but strings.
    private static volatile Change pending = Change.NONE;

    @Singleton
    static final class Task implements QuarkusApplication {
        private final Catalog catalog;

        Task(Catalog catalog) {
            this.catalog = catalog;
        }

        @Override
        public int run(String... args) {
            try {
                catalog.apply(pending);
                System.out.print(catalog.describe());
                return 0;
            } catch (InputException refused) {
                System.err.println(refused.getMessage());
                return 1;
            }
        }
    }

    @Command(
            name = "import",
            description = "Adds a table, in place of any earlier one of its name.",
            mixinStandardHelpOptions = true)
    void importTable(
            @Parameters(paramLabel = "TABLE", description = "A published catalog, or a table of your own.") Path table,
            @Option(
                            names = "--units",
                            paramLabel = "earth|jupiter",
                            description = "Of a radius and mass that state none.")
                    @Nullable
                    SizeUnits units,
            @Mixin DataFolder data)
            throws IOException, InterruptedException {
        add(List.of(PlanetTable.of(Tables.read(table), units)), data);
    }

    @Command(
            name = "sync",
            description = "Fetches the confirmed planets and TOIs from the NASA Exoplanet Archive.",
            mixinStandardHelpOptions = true)
    void sync(
            @Option(
                            names = "--archive-url",
                            paramLabel = "URL",
                            defaultValue = "${env:EARTHSHADE_CATALOG_ARCHIVE_URL:-" + NasaArchive.URL + "}",
                            description = "The TAP service (default: ${DEFAULT-VALUE}).")
                    URI archiveUrl,
            @Option(
                            names = "--timeout",
                            paramLabel = "SECONDS",
                            defaultValue = "300",
                            description = "For each table (default: 300).")
                    int timeoutSeconds,
            @Mixin DataFolder data)
            throws IOException, InterruptedException {
        System.err.println("Downloading from " + archiveUrl + "...");
        add(Download.from(new NasaArchive(archiveUrl, Duration.ofSeconds(timeoutSeconds))), data);
    }

    @Command(name = "list", description = "Lists the sources, with their dates.", mixinStandardHelpOptions = true)
    void list(@Mixin DataFolder data) throws IOException, InterruptedException {
        apply(Change.NONE, data);
    }

    @Command(name = "remove", description = "Removes a source and its planets.", mixinStandardHelpOptions = true)
    void remove(
            @Parameters(paramLabel = "SOURCE", description = "As catalog list names it.") String source,
            @Mixin DataFolder data)
            throws IOException, InterruptedException {
        apply(Change.removing(source), data);
    }

    private static void add(List<PlanetTable> tables, DataFolder data) throws IOException, InterruptedException {
        Change change = Change.adding(tables);
        for (PlanetTable table : tables) {
            ScoreText.printRemarks(table, System.err::println);
            long members = table.planets().stream()
                    .map(planet ->
                            LeagueCondition.membership(Derivation.DEFAULT.complete(planet.given()), CobbDouglas.CRS))
                    .filter(Boolean.TRUE::equals)
                    .count();
            System.out.printf(
                    Locale.ROOT,
                    "Read %,d planets from %s; %,d are in the Earth League.%n",
                    table.planets().size(),
                    table.file(),
                    members);
        }
        apply(change, data);
    }

    private static void apply(Change change, DataFolder data) throws IOException, InterruptedException {
        if (data.heldByServer() instanceof Path folder) {
            System.out.print(new Inbox(folder).send(change));
            return;
        }
        pending = change;
        data.run(Task.class);
    }
}
