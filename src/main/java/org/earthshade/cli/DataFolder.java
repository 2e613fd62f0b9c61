package org.earthshade.cli;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// The `--data-dir` option, and the two ways of starting Quarkus on the database that it names. Both end the process.
final class DataFolder {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            defaultValue = "${env:EARTHSHADE_DATA_DIR:-earthshade-data}",
            description = "Where the embedded database is kept (default: ${DEFAULT-VALUE}). "
                    + "Unused when EARTHSHADE_DATABASE_URL is set.")
    private Path folder = Path.of("");

    void serve() {
        start(null);
    }

    /// Runs a bean with the database, but with no port and no workers.
    void run(Class<? extends QuarkusApplication> task, String... args) {
        System.setProperty("quarkus.http.host-enabled", "false");
        System.setProperty("earthshade.jobs.workers", "0");
        start(task, args);
    }

    /// The folder, if another process has its embedded database open.
    @Nullable
    Path heldByServer() {
        return isEmbedded() && isLocked() ? absolute() : null;
    }

    private void start(@Nullable Class<? extends QuarkusApplication> task, String... args) {
        if (heldByServer() instanceof Path held) {
            throw new InputException("Another Earthshade is using " + held
                    + ". Stop it, use its pages or API instead, or choose another folder with --data-dir.");
        }
        if (isEmbedded()) System.setProperty("earthshade.data-dir", absolute().toString());
        Quarkus.run(task, args);
    }

    private static boolean isEmbedded() {
        return System.getenv("EARTHSHADE_DATABASE_URL") == null
                && System.getProperty("earthshade.database.url") == null;
    }

    private Path absolute() {
        return folder.toAbsolutePath().normalize();
    }

    private boolean isLocked() {
        Path absolute = absolute();
        if (absolute.toString().contains(";")) {
            throw new InputException("The data folder's path cannot hold a semicolon: " + absolute);
        }
        try {
            Path database = Files.createDirectories(absolute).resolve("earthshade.mv.db");
            try (var file = FileChannel.open(database, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                return file.tryLock() == null;
            }
        } catch (IOException e) {
            throw new InputException(
                    "Cannot write to the data folder " + absolute + ". Choose another with --data-dir.", e);
        }
    }
}
