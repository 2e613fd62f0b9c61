package org.earthshade.submission;

import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// Users' text, fit to store: one line, without the control characters that PostgreSQL refuses or that reorder it.
final class Text {
    static final int LONGEST_NAME = 120;

    private Text() {}

    /// Keeps the end, where a file's extension is.
    static String shortened(String text) {
        String line = oneLine(text);
        return line.length() <= LONGEST_NAME ? line : "…" + oneLine(line.substring(line.length() - LONGEST_NAME + 1));
    }

    /// Null if it is blank.
    static @Nullable String within(String what, @Nullable String text, int longest) {
        String line = text == null ? "" : oneLine(text);
        if (line.length() > longest) {
            throw new InputException(
                    "The %s has %d characters; the most is %d.".formatted(what, line.length(), longest));
        }
        return line.isEmpty() ? null : line;
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069]+", " ")
                .strip();
    }
}
