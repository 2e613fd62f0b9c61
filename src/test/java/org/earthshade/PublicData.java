package org.earthshade;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/// The public light curves and catalogs, which are not part of the project.
public final class PublicData {
    private static final Path FOLDER = Path.of(System.getenv().getOrDefault("EARTHSHADE_DATA", "../shared/data"));

    private PublicData() {}

    /// Skips the calling test where the data folder is absent.
    public static Path path(String relative) {
        assumeTrue(Files.isDirectory(FOLDER), "needs the public data: set EARTHSHADE_DATA");
        return FOLDER.resolve(relative);
    }
}
