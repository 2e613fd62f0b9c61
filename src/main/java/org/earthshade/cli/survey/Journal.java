package org.earthshade.cli.survey;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.earthshade.input.InputException;

/// One shard's results, a line for each star. Only one process at a time can hold it.
final class Journal implements Closeable {
    static final String EXTENSION = ".jsonl";

    private final Path path;
    private final FileChannel file;

    Journal(Path path) throws IOException {
        this.path = path;
        this.file = FileChannel.open(path, CREATE, READ, WRITE);
    }

    /// Takes the lock, drops a last line that was cut short, and returns the stars that have a result.
    Set<String> resume() throws IOException {
        if (!lock()) throw new InputException("Another search is writing " + path + ". Give each its own --shard.");
        file.truncate(endOfWholeLines());
        // Through the one channel, as closing any other on this file would release the lock. It stops at the end.
        return Entry.read(Channels.newInputStream(file))
                .filter(entry -> !entry.failed())
                .map(Entry::source)
                .collect(Collectors.toSet());
    }

    void append(String line) throws IOException {
        ByteBuffer bytes = StandardCharsets.UTF_8.encode(line + "\n");
        while (bytes.hasRemaining()) file.write(bytes);
    }

    @Override
    public void close() throws IOException {
        try (file) {
            file.force(false);
        }
    }

    private boolean lock() throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException _) {
            return false;
        }
    }

    private long endOfWholeLines() throws IOException {
        ByteBuffer last = ByteBuffer.allocate(1);
        long end = file.size();
        while (end > 0 && file.read(last.clear(), end - 1) == 1 && last.get(0) != '\n') end--;
        return end;
    }
}
