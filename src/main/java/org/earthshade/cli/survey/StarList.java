package org.earthshade.cli.survey;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.input.BOMInputStream;
import org.earthshade.input.InputException;

/// A text file with one star's path on each line.
public final class StarList {
    private StarList() {}

    /// Blank lines and lines that start with `#` are passed over.
    public static List<String> read(Path file) {
        try (var in = BOMInputStream.builder()
                        .setInputStream(new FileInputStream(file.toFile()))
                        .get();
                var text = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8.newDecoder()))) {
            List<String> stars = text.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .toList();
            if (stars.isEmpty()) throw new InputException("The list " + file + " names no star.");
            return stars;
        } catch (UncheckedIOException e) {
            throw new InputException("The list " + file + " must be UTF-8 text, with one path on each line.", e);
        } catch (IOException e) {
            throw new InputException("Cannot read the list " + e.getMessage() + ".", e);
        }
    }
}
