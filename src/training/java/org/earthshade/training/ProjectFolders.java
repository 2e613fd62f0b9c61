package org.earthshade.training;

import java.nio.file.Files;
import java.nio.file.Path;
import org.earthshade.input.InputException;

/// Where the offline commands read and write.
public final class ProjectFolders {
    private ProjectFolders() {}

    /// The checkout, which the launcher names.
    public static Path root() {
        return Path.of(System.getProperty("earthshade.root", "."));
    }

    /// Checkpoints and other files that can be made again.
    public static Path work() {
        return root().resolve("target/training");
    }

    /// A file or folder of the public data, which is not part of the project.
    public static Path data(String relative) {
        String set = System.getenv("EARTHSHADE_DATA");
        Path path = (set != null ? Path.of(set) : root().resolve("../shared/data")).resolve(relative);
        if (!Files.exists(path)) {
            throw new InputException(path + " does not exist. Set EARTHSHADE_DATA to the folder of public data.");
        }
        return path;
    }
}
