package org.earthshade.web.analysis;

import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.submission.Owner;
import org.earthshade.submission.Results;
import org.earthshade.submission.Source;
import org.earthshade.submission.Submissions;
import org.earthshade.web.site.Clients;
import org.earthshade.web.site.Operator;
import org.earthshade.web.site.Replies;

/// Submits a search and answers for it, handing a newcomer an owner key.
@Singleton
public final class Intake {
    private final Submissions submissions;
    private final Results results;
    private final Documents documents;
    private final Clients clients;

    Intake(Submissions submissions, Results results, Documents documents, Clients clients) {
        this.submissions = submissions;
        this.results = results;
        this.documents = documents;
        this.clients = clients;
    }

    /// Sends the browser to the result's page.
    public Response page(HttpServerRequest request, Source source, ReadOptions read, AnalysisOptions options) {
        Owner owner = browser(request);
        String id = submissions.submit(owner, source, read, options);
        return Keys.remember(owner, request, Replies.goTo(request, "/analyses/" + id));
    }

    /// Answers 202, with the result's address.
    public Response api(HttpServerRequest request, Source source, ReadOptions read, AnalysisOptions options) {
        Owner owner = script(request);
        return accepted(request, owner, submissions.submit(owner, source, read, options));
    }

    Response accepted(HttpServerRequest request, Owner owner, String id) {
        return accepted(request, "/api/analyses/" + id, documents.of(results.find(id, owner), owner.key()));
    }

    Response accepted(HttpServerRequest request, String path, Object body) {
        return Response.accepted(body)
                .type(MediaType.APPLICATION_JSON)
                .header("Location", clients.origin(request) + path)
                .build();
    }

    static Owner browser(HttpServerRequest request) {
        return Objects.requireNonNullElseGet(Keys.ofBrowser(request), Owner::create);
    }

    /// A mistyped key is refused, not replaced. Other schemes belong to a proxy in front.
    static Owner script(HttpServerRequest request) {
        String header = Objects.requireNonNullElse(request.getHeader("Authorization"), "");
        String key = Operator.withoutBearer(header);
        return key.equals(header) ? Owner.create() : new Owner(key);
    }
}
