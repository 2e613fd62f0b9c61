package org.earthshade.submission;

import java.time.Instant;
import org.earthshade.analysis.FalseAlarms;
import org.earthshade.analysis.Report;
import org.earthshade.analysis.SensitivityMap;
import org.jspecify.annotations.Nullable;

/// A submission as one visitor may see it.
///
/// @param id the one that they came by: a public id never gives the private one away
/// @param owned whether they may change it
/// @param batchId for the owner only
/// @param sensitivity with `falseAlarms`, null until it is asked for
public record Snapshot(
        String id,
        boolean owned,
        String name,
        Instant createdAt,
        @Nullable String batchId,
        Request request,
        @Nullable Publication publication,
        Outcome<Report> search,
        @Nullable Outcome<SensitivityMap> sensitivity,
        @Nullable Outcome<FalseAlarms> falseAlarms) {

    public Report report() {
        Report report = search.result();
        if (report == null) {
            throw Refusal.wrongState(
                    "This search has no result: it is " + search.status().label() + ".");
        }
        return report;
    }

    public @Nullable Outcome<?> outcome(Work work) {
        return switch (work) {
            case SEARCH -> search;
            case SENSITIVITY -> sensitivity;
            case FALSE_ALARMS -> falseAlarms;
        };
    }
}
