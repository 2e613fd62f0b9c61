package org.earthshade.catalog;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.earthshade.input.InputException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/// How a command changes the catalog while a server holds the embedded database: through files in the data folder.
/// Whoever may write there could change the database anyway, so no secret and no port is needed.
public final class Inbox {
    private static final String REQUEST = ".request";
    private static final String REPLY = ".reply";
    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration PICK_UP_WAIT = Duration.ofSeconds(30);
    private static final Duration REPLY_WAIT = Duration.ofMinutes(6);

    private final Path folder;

    @RegisterForReflection
    record Reply(String text, @Nullable String error) {}

    public Inbox(Path dataFolder) {
        folder = dataFolder.resolve("catalog-inbox");
    }

    /// Waits for the server's answer.
    public String send(Change change) throws IOException, InterruptedException {
        Path draft = Files.createDirectories(folder).resolve(UUID.randomUUID().toString());
        Path request = write(draft, REQUEST, change);
        Path replyFile = Path.of(draft + REPLY);
        Instant sent = Instant.now();
        while (!Files.exists(replyFile)) {
            Duration waited = Duration.between(sent, Instant.now());
            if (waited.compareTo(PICK_UP_WAIT) > 0 && Files.deleteIfExists(request)) {
                throw new InputException(
                        "Another process holds the database but is not a running server. Try again when it ends.");
            }
            if (waited.compareTo(REPLY_WAIT) > 0) {
                throw new InputException("The server took the change but never answered. See its log.");
            }
            Thread.sleep(POLL);
        }
        Reply reply = StoredPlanet.JSON.readValue(replyFile.toFile(), Reply.class);
        Files.delete(replyFile);
        if (reply.error() != null) throw new InputException(reply.error());
        return reply.text();
    }

    /// Answers whatever is waiting.
    void serve(Function<Change, String> apply) throws IOException {
        if (!Files.isDirectory(folder)) return;
        List<Path> requests;
        try (var files = Files.list(folder)) {
            requests = files.filter(file -> file.toString().endsWith(REQUEST)).toList();
        }
        for (Path request : requests) {
            byte[] json = Files.readAllBytes(request);
            // Whichever side deletes the request owns it, so one that was given up on is never applied.
            if (!Files.deleteIfExists(request)) continue;
            String name = request.toString();
            write(Path.of(name.substring(0, name.length() - REQUEST.length())), REPLY, answer(json, apply));
        }
    }

    private static Reply answer(byte[] json, Function<Change, String> apply) {
        try {
            return new Reply(apply.apply(StoredPlanet.JSON.readValue(json, Change.class)), null);
        } catch (InputException refused) {
            return new Reply("", refused.getMessage());
        } catch (IOException | RuntimeException failure) {
            Logger.getLogger(Inbox.class).error("A change to the catalog failed", failure);
            return new Reply(
                    "", "The server could not make the change, and its log says why. The catalog is as it was.");
        }
    }

    /// The other side never sees half a file.
    private static Path write(Path draft, String suffix, Object content) throws IOException {
        StoredPlanet.JSON.writeValue(draft.toFile(), content);
        return Files.move(draft, Path.of(draft + suffix), StandardCopyOption.ATOMIC_MOVE);
    }
}
