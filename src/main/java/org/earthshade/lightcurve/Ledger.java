package org.earthshade.lightcurve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/// The account of one file: which rows are still in use, why the others went, and what was assumed.
final class Ledger {
    private final int rows;
    private final BitSet kept = new BitSet();
    private final Map<String, Integer> dropped = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    Ledger(int rows) {
        this.rows = rows;
        kept.set(0, rows);
    }

    /// Drops the table's rows that are bad, each under the first reason that applies to it.
    void drop(String reason, IntPredicate bad) {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            if (bad.test(row) && kept.get(row)) {
                kept.clear(row);
                count++;
            }
        }
        count(reason, count);
    }

    /// Records samples that went after the rows were gathered.
    void count(String reason, int samples) {
        if (samples > 0) dropped.merge(reason, samples, Integer::sum);
    }

    int[] keptRows() {
        return kept.stream().toArray();
    }

    int rows() {
        return rows;
    }

    int rowsUsed() {
        return rows - dropped.values().stream().mapToInt(Integer::intValue).sum();
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    /// For what could change the result if it is wrong, so that it is shown beside the result as well.
    void warn(String sentence) {
        notes.add(sentence);
        warnings.add(sentence);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    List<FileReading.Dropped> dropped() {
        return dropped.entrySet().stream()
                .map(entry -> new FileReading.Dropped(entry.getKey(), entry.getValue()))
                .toList();
    }

    /// Such as "12 with no flux, 3 flagged".
    String summary() {
        return dropped().stream()
                .map(drop -> drop.reason() + ": " + drop.rows())
                .collect(Collectors.joining(", "));
    }
}
