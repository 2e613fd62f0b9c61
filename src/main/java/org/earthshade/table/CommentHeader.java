package org.earthshade.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Finds column names that stand in the comments: on one line, as numpy, AAVSO and VStar write them, or in a numbered
/// list, as HATNet and SExtractor do.
final class CommentHeader {
    private static final Pattern KNOWN = Pattern.compile(
            "time|date|jd|flux|mag|err|bright|name|planet|radi|rade|mass|period|dens|temp|teff|quality",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern PREFIX = Pattern.compile("(?i)^(fields|columns?|cols)\\s*[=:]\\s*");
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)(?:col(?:umn)?\\s*)?(\\d{1,4})\\s*[-:.)=]?\\s+(\\S+(?: [(\\[][^)\\]]*[)\\]])?).*");
    private static final Pattern PROSE = Pattern.compile("(?i)vs\\.?|versus|against|and|of|for|from|the|in");
    private static final List<String> SEPARATORS = List.of("\t", ";", ",", "\\|", "\\s{2,}", "\\s+");

    private CommentHeader() {}

    /// How many of these cells contain a word that column names often do.
    static int knownNames(List<String> cells) {
        return (int) cells.stream().filter(cell -> KNOWN.matcher(cell).find()).count();
    }

    /// A name for each column of the data; all are empty if the comments have none.
    static List<String> find(List<String> comments, List<Row> data) {
        int width = data.stream().mapToInt(Row::extent).max().orElse(0);
        int usual = Layout.median(data, Row::extent);
        int cells = Layout.median(data, row -> row.cells().size());
        for (String comment : comments.reversed()) {
            String line = PREFIX.matcher(comment).replaceFirst("");
            for (String separator : SEPARATORS) {
                List<String> names = List.of(line.split(separator));
                if (separator.equals("\\s+")) names = joinUnits(names);
                if (names.size() >= usual && names.size() <= cells && areNames(names)) return names;
            }
        }
        List<String> listed = numberedList(comments, usual, cells);
        return listed.isEmpty() ? Collections.nCopies(Math.min(width, cells), "") : listed;
    }

    /// Mends names that were split at a space: "time", "(BJD", "-", "2457000)" is one name, as is "BJD", "-",
    /// "2457000".
    static List<String> joinUnits(List<String> words) {
        List<String> names = new ArrayList<>();
        boolean open = false;
        for (String word : words) {
            boolean continues = open || word.matches("[(\\[].*|-?\\d*");
            if (continues && !names.isEmpty()) names.add(names.removeLast() + " " + word);
            else names.add(word);
            open = names.getLast().matches(".*[(\\[][^)\\]]*");
        }
        return names;
    }

    private static boolean areNames(List<String> names) {
        return knownNames(names) > 0
                && names.stream()
                        .map(String::strip)
                        .noneMatch(name -> NumberStyle.isNumber(name)
                                || name.contains("=")
                                || name.contains(": ")
                                || name.endsWith(":")
                                || PROSE.matcher(name).matches());
    }

    private static List<String> numberedList(List<String> comments, int fewest, int most) {
        List<String> found = List.of();
        List<String> run = new ArrayList<>();
        int expected = -1;
        for (String comment : comments) {
            Matcher entry = NUMBERED.matcher(comment);
            if (!entry.matches()) continue;
            int number = Integer.parseInt(entry.group(1));
            if (number != expected) run = new ArrayList<>();
            run.add(entry.group(2));
            expected = number + 1;
            if (run.size() >= fewest && run.size() <= most && knownNames(run) > 0) found = List.copyOf(run);
        }
        return found;
    }
}
