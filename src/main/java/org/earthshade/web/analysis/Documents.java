package org.earthshade.web.analysis;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.analysis.Candidate;
import org.earthshade.analysis.FalseAlarms;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.analysis.Report;
import org.earthshade.analysis.SensitivityMap;
import org.earthshade.catalog.Catalog;
import org.earthshade.catalog.CatalogIndex.Match;
import org.earthshade.lightcurve.AmbiguousFileException.Preview;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.submission.Failure;
import org.earthshade.submission.Outcome;
import org.earthshade.submission.Publication;
import org.earthshade.submission.Snapshot;
import org.earthshade.submission.Status;
import org.jspecify.annotations.Nullable;

/// Joins a stored result to today's catalog and calendar, for the pages and the API alike.
@Singleton
final class Documents {
    private final Catalog catalog;

    /// @param page the same result in a browser
    /// @param ownerKey only in the reply that created it
    /// @param question with `preview`, for a file whose columns or units must be chosen
    /// @param followUp for each of the result's candidates, in order
    @RegisterForReflection
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record AnalysisDocument(
            String id,
            Status status,
            @Nullable Stage stage,
            double progress,
            String name,
            Instant createdAt,
            String page,
            @Nullable String ownerKey,
            @Nullable String error,
            @Nullable Question question,
            @Nullable Preview preview,
            @Nullable Report result,
            @Nullable List<FollowUp> followUp,
            @Nullable Outcome<SensitivityMap> sensitivity,
            @Nullable Outcome<FalseAlarms> falseAlarms,
            @Nullable Publication publication) {}

    /// @param knownAs the catalog's planet with this star and period
    record FollowUp(@Nullable Known knownAs, List<NextTransit> nextTransits) {}

    record Known(String name, String page, String description) {}

    Documents(Catalog catalog) {
        this.catalog = catalog;
    }

    AnalysisDocument of(Snapshot snapshot, @Nullable String ownerKey) {
        Outcome<Report> search = snapshot.search();
        Report report = search.result();
        Failure failure = search.failure();
        return new AnalysisDocument(
                snapshot.id(),
                search.status(),
                search.stage(),
                search.progress(),
                snapshot.name(),
                snapshot.createdAt(),
                "/analyses/" + snapshot.id(),
                ownerKey,
                failure == null ? null : failure.message(),
                failure == null ? null : failure.question(),
                failure == null ? null : failure.preview(),
                report,
                report == null
                        ? null
                        : candidates(snapshot).stream()
                                .map(CandidateView::followUp)
                                .toList(),
                snapshot.sensitivity(),
                snapshot.falseAlarms(),
                snapshot.publication());
    }

    List<CandidateView> candidates(Snapshot snapshot) {
        Report report = snapshot.report();
        FalseAlarms alarms =
                snapshot.falseAlarms() == null ? null : snapshot.falseAlarms().result();
        return IntStream.range(0, report.candidates().size())
                .mapToObj(i -> {
                    Candidate candidate = report.candidates().get(i);
                    var followUp = new FollowUp(
                            known(report, candidate), NextTransit.after(Instant.now(), candidate, report.timeSystem()));
                    return new CandidateView(
                            i + 1,
                            candidate,
                            followUp,
                            alarms == null ? null : alarms.probabilities().get(i));
                })
                .toList();
    }

    private @Nullable Known known(Report report, Candidate candidate) {
        return candidate.periodDays() instanceof Double period
                        && catalog.index().identify(report.target(), period) instanceof Match match
                ? new Known(match.name(), match.url(), match.description())
                : null;
    }
}
