package org.earthshade.archive.mast;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import java.net.URLEncoder;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.DoubleConsumer;
import org.earthshade.table.Limits;
import org.jspecify.annotations.Nullable;

/// The archive, as the rest of the product sees it. Nothing is sent until one of its methods is called.
@ApplicationScoped
public class Mast {
    /// Long enough to choose files from a list without a second lookup.
    private static final Duration REMEMBERED_FOR = Duration.ofMinutes(20);

    private static final int MOST_REMEMBERED = 200;
    private static final int MOST_LOOKUPS_AT_ONCE = 8;

    private record Remembered(Holdings holdings, Instant until) {}

    private final MastSettings settings;
    private final Transport transport;
    private final Map<String, Remembered> remembered = new ConcurrentHashMap<>();
    private final Semaphore lookups = new Semaphore(MOST_LOOKUPS_AT_ONCE);

    public Mast(MastSettings settings) {
        this.settings = settings;
        this.transport = new Transport(settings);
    }

    /// @throws org.earthshade.input.InputException if the name is unclear or unknown, or the star has no light curve
    /// @throws MastException if the archive fails
    public Holdings find(@Nullable String typedName) {
        StarName name = StarName.of(typedName);
        String key = name.text().toLowerCase(Locale.ROOT);
        remembered.values().removeIf(entry -> entry.until.isBefore(Instant.now()));
        Remembered known = remembered.get(key);
        if (known != null) return known.holdings;
        if (!lookups.tryAcquire()) throw new MastException("Too many lookups are waiting for MAST.");
        try {
            Holdings holdings =
                    new Lookup(new Portal(transport, Instant.now().plus(settings.lookupTimeout()))).find(name);
            if (remembered.size() >= MOST_REMEMBERED) remembered.clear();
            remembered.put(key, new Remembered(holdings, Instant.now().plus(REMEMBERED_FOR)));
            return holdings;
        } finally {
            lookups.release();
        }
    }

    /// Saves the files in a folder that exists. Interrupting the thread stops it.
    ///
    /// @param progress told the share of the files that is done, after each
    /// @throws MastException if the archive fails
    public List<Path> download(MastSelection selection, Path folder, DoubleConsumer progress) {
        List<Path> files = new ArrayList<>();
        long bytesLeft = Limits.UNPACKED_BYTES;
        for (Product product : selection.products()) {
            String uri =
                    URLEncoder.encode(product.uri(), UTF_8).replace("%3A", ":").replace("%2F", "/");
            Path file = transport.send(
                    transport.request("/api/v0.1/Download/file?uri=" + uri),
                    BodyHandlers.ofFile(folder.resolve(product.file()), CREATE, WRITE, TRUNCATE_EXISTING),
                    bytesLeft,
                    Instant.now().plus(settings.downloadTimeout()));
            bytesLeft -= file.toFile().length();
            files.add(file);
            progress.accept(files.size() / (double) selection.products().size());
        }
        return files;
    }

    @PreDestroy
    void close() {
        transport.close();
    }
}
