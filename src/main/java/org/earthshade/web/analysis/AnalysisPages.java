package org.earthshade.web.analysis;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.earthshade.submission.Failure;
import org.earthshade.submission.Listing;
import org.earthshade.submission.Outcome;
import org.earthshade.submission.Owner;
import org.earthshade.submission.Results;
import org.earthshade.submission.Snapshot;
import org.earthshade.submission.Work;
import org.earthshade.web.site.Replies;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/// The pages that show searches.
@Path("/analyses")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class AnalysisPages {
    private static final Duration PATIENCE = Duration.ofMillis(800);
    private static final int LOOKS = 20;

    private final Results results;
    private final Documents documents;

    @CheckedTemplate(basePath = "analysis")
    static class Pages {
        static native TemplateInstance mine(Paged list, @Nullable Owner owner);

        static native TemplateInstance waiting(Snapshot snapshot);

        static native TemplateInstance progress(Outcome<?> job);

        static native TemplateInstance failed(Snapshot snapshot, Failure failure);

        static native TemplateInstance result(ResultView view);

        static native TemplateInstance sheet(ResultView view);
    }

    AnalysisPages(Results results, Documents documents) {
        this.results = results;
        this.documents = documents;
    }

    @GET
    public TemplateInstance mine(@RestQuery @DefaultValue("1") int page, HttpServerRequest request) {
        Owner owner = Keys.ofBrowser(request);
        List<Listing> own = owner == null ? List.of() : results.ownedBy(owner, page);
        return Pages.mine(new Paged(own, page), owner);
    }

    @GET
    @Path("{id}")
    public TemplateInstance show(
            String id,
            @RestQuery @Nullable Integer candidate,
            @RestQuery @Nullable String period,
            HttpServerRequest request) {
        Snapshot snapshot = settled(id, Keys.ofBrowser(request));
        if (snapshot.search().failure() instanceof Failure failure) return Pages.failed(snapshot, failure);
        if (snapshot.search().result() == null) return Pages.waiting(snapshot);
        return Pages.result(view(snapshot, candidate, Typed.foldPeriodDays(period)));
    }

    /// Polled by a waiting page, which it reloads at the end.
    @GET
    @Path("{id}/progress")
    public Response progress(String id, @RestQuery @DefaultValue("SEARCH") Work work, HttpServerRequest request) {
        Outcome<?> job = results.find(id, null).outcome(work);
        return job == null || job.status().isFinished()
                ? Replies.goBack(request, "/analyses/" + id)
                : Response.ok(Pages.progress(job)).build();
    }

    @GET
    @Path("{id}/candidates/{number}")
    public TemplateInstance sheet(String id, int number) {
        return Pages.sheet(view(results.find(id, null), number, null));
    }

    /// Most searches end within moments of their upload, and then the waiting page need never be seen.
    private Snapshot settled(String id, @Nullable Owner visitor) {
        Snapshot snapshot = results.find(id, visitor);
        Instant giveUp = snapshot.createdAt().plus(PATIENCE);
        for (int look = 0;
                look < LOOKS
                        && !snapshot.search().status().isFinished()
                        && Instant.now().isBefore(giveUp);
                look++) {
            LockSupport.parkNanos(PATIENCE.toNanos() / LOOKS);
            snapshot = results.find(id, visitor);
        }
        return snapshot;
    }

    private ResultView view(Snapshot snapshot, @Nullable Integer candidate, @Nullable Double periodDays) {
        return ResultView.of(
                snapshot, results.analysis(snapshot), documents.candidates(snapshot), candidate, periodDays);
    }
}
