package org.earthshade.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/// The release, as the build wrote it.
public final class Version {
    public static final String CURRENT = read();

    private Version() {}

    private static String read() {
        try (var in = Objects.requireNonNull(Version.class.getResourceAsStream("/version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
