package org.earthshade.training;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.earthshade.model.Share;
import org.earthshade.model.ShareTable;

/// Builds and prints a [ShareTable].
public final class ShareTables {
    private ShareTables() {}

    /// The share of the cases that passes each test.
    public static <T> ShareTable.Row row(String label, List<T> cases, List<Predicate<T>> tests) {
        var shares = tests.stream()
                .map(test -> Share.of(cases.stream().filter(test).count(), cases.size()))
                .toList();
        return new ShareTable.Row(label, cases.size(), shares);
    }

    public static void print(ShareTable table, PrintWriter out) {
        int width = table.rows().stream()
                .mapToInt(row -> row.label().length())
                .max()
                .orElse(0);
        String line = "%-" + width + "s %6s%s%n";
        out.printf("%s%n%s%n%n", table.title(), table.method());
        out.printf(line, "", "cases", cells(table.columns()));
        for (var row : table.rows()) {
            var shares = row.shares().stream()
                    .map(s -> String.format(
                            Locale.ROOT, "%.0f%% (%.0f-%.0f)", 100 * s.value(), 100 * s.low(), 100 * s.high()));
            out.printf(line, row.label(), row.cases(), cells(shares.toList()));
        }
    }

    private static String cells(List<String> texts) {
        return texts.stream().map("%16s"::formatted).collect(Collectors.joining());
    }
}
