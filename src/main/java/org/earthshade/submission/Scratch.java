package org.earthshade.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/// A private folder in which one job lays out its files for the readers.
record Scratch(Path folder) implements AutoCloseable {
    static Scratch create() throws IOException {
        return new Scratch(Files.createTempDirectory("earthshade-"));
    }

    /// A place of its own for a file, under as much of the user's name for it as is safe on any file system.
    Path place(int index, String name) throws IOException {
        String safe = name.replaceAll("[^A-Za-z0-9 ._()+,=-]", "_").replaceFirst("^\\.*$|^\\.", "_");
        return Files.createDirectory(folder.resolve(String.valueOf(index))).resolve(safe);
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
        }
    }
}
