package org.earthshade.model;

import java.util.List;

/// Measured shares for groups of cases, as an `evaluate` command prints them and stores them for the site.
///
/// @param method how they were measured, in a sentence or three
public record ShareTable(String title, String method, List<String> columns, List<Row> rows) {
    public static final String TESS_FILE = "evaluation/paper-tess.json";
    public static final String REAL_FILE = "evaluation/real-stars.json";
    public static final String INTERVALS_FILE = "evaluation/intervals.json";

    public record Row(String label, int cases, List<Share> shares) {}
}
