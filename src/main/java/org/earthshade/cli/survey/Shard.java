package org.earthshade.cli.survey;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.earthshade.input.InputException;

/// One of `count` shares of a list. The index starts at 0, as in a Kubernetes Indexed Job.
public record Shard(int index, int count) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    public Shard {
        if (index < 0 || index >= count) {
            throw new InputException("There is no shard " + index + " of " + count
                    + ": the index starts at 0 and must be less than the count.");
        }
    }

    public static Shard parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) throw new InputException("--shard takes INDEX/COUNT, such as 0/8, not " + text + ".");
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /// Dealt in turn, so that a run of slow stars is spread out, and stars added at the end move no other.
    public List<String> of(List<String> stars) {
        return IntStream.iterate(index, place -> place < stars.size(), place -> place + count)
                .mapToObj(stars::get)
                .toList();
    }

    String fileName(String extension) {
        return "shard-" + index + extension;
    }
}
