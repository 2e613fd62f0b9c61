package org.earthshade.catalog;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.earthshade.archive.nasa.NasaArchive;
import org.earthshade.input.InputException;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/// What a running server does for the catalog: syncs when asked or when due, and serves the command line's [Inbox].
@Singleton
public class CatalogUpkeep {
    private static final Logger LOG = Logger.getLogger(CatalogUpkeep.class);
    private static final Duration INBOX_POLL = Duration.ofMillis(500);
    /// How often a schedule is looked at, and so how soon a failed sync is tried again.
    private static final Duration LONGEST_SYNC_CHECK = Duration.ofHours(1);

    private final Catalog catalog;
    private final CatalogSettings settings;
    private final Inbox inbox;
    private final boolean holdsDataFolder;
    private final ReentrantLock syncing = new ReentrantLock();
    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(
            2, Thread.ofPlatform().name("catalog-", 1).daemon().factory());

    CatalogUpkeep(
            Catalog catalog,
            CatalogSettings settings,
            @ConfigProperty(name = "earthshade.data-dir") Path dataFolder,
            @ConfigProperty(name = "earthshade.database.url") String databaseUrl) {
        this.catalog = catalog;
        this.settings = settings;
        this.inbox = new Inbox(dataFolder);
        this.holdsDataFolder = databaseUrl.startsWith("jdbc:h2:file:");
    }

    public List<Source> sync() {
        if (!syncing.tryLock()) throw new InputException("A sync is already running. Wait for it to end.");
        try {
            catalog.apply(
                    Change.adding(Download.from(new NasaArchive(settings.archiveUrl(), settings.archiveTimeout()))));
            return catalog.index().sources();
        } finally {
            syncing.unlock();
        }
    }

    static boolean isDue(List<Source> sources, Duration every, Instant now) {
        return sources.stream()
                .noneMatch(source ->
                        source.synced() && source.importedAt().plus(every).isAfter(now));
    }

    void start(@ObservesAsync HttpServerStart listening) {
        timer.execute(catalog::index);
        if (holdsDataFolder) {
            timer.scheduleWithFixedDelay(this::serveInbox, 0, INBOX_POLL.toMillis(), TimeUnit.MILLISECONDS);
        }
        settings.syncEvery().ifPresent(every -> {
            long seconds = Math.clamp(every.toSeconds(), 1, LONGEST_SYNC_CHECK.toSeconds());
            timer.scheduleWithFixedDelay(() -> syncIfDue(every), 0, seconds, TimeUnit.SECONDS);
        });
    }

    /// Not `shutdownNow`: an interrupt in the middle of a write closes H2's file.
    void stop(@Observes ShutdownEvent event) {
        timer.shutdown();
    }

    private void serveInbox() {
        try {
            inbox.serve(change -> {
                catalog.apply(change);
                timer.execute(catalog::index);
                return catalog.describe();
            });
        } catch (IOException | RuntimeException failure) {
            LOG.warn("The catalog's inbox could not be read: " + failure);
        }
    }

    private void syncIfDue(Duration every) {
        try {
            if (isDue(catalog.sources(), every, Instant.now())) sync();
        } catch (RuntimeException failure) {
            LOG.warn("The scheduled sync failed. " + failure.getMessage());
        }
    }
}
