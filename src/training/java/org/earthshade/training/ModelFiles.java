package org.earthshade.training;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.earthshade.model.ModelCard;

/// Writes what training makes into the project's `models/` folder.
public final class ModelFiles {
    private static final Path FOLDER = ProjectFolders.root().resolve("models");

    private ModelFiles() {}

    public static void write(byte[] onnx, ModelCard card) {
        write(card.name() + ".onnx", onnx);
        writeJson(card.name() + ".card.json", card);
    }

    public static void writeJson(String file, Object value) {
        try {
            String json = new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(value);
            write(file, (json + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// The commit of the code that is running, for a model's card.
    public static String commit() {
        try {
            var git = new ProcessBuilder("git", "rev-parse", "--short=12", "HEAD")
                    .directory(ProjectFolders.root().toFile())
                    .start();
            return new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(String file, byte[] bytes) {
        try {
            Files.createDirectories(FOLDER.resolve(file).getParent());
            Files.write(FOLDER.resolve(file), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
