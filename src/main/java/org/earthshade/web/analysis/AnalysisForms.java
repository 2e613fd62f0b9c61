package org.earthshade.web.analysis;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import org.earthshade.submission.Owner;
import org.earthshade.submission.Publications;
import org.earthshade.submission.Submissions;
import org.earthshade.submission.Work;
import org.earthshade.web.site.Replies;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/// Where the pages' forms are sent.
@Path("/analyses")
public class AnalysisForms {
    private final Intake intake;
    private final Submissions submissions;
    private final Publications publications;

    AnalysisForms(Intake intake, Submissions submissions, Publications publications) {
        this.intake = intake;
        this.submissions = submissions;
        this.publications = publications;
    }

    @POST
    public Response submit(
            @BeanParam UploadForm upload,
            @BeanParam ReadForm read,
            @BeanParam SearchForm search,
            @RestForm boolean each,
            HttpServerRequest request) {
        if (!each) return intake.page(request, upload.source(), read.options(), search.options());
        Owner owner = Intake.browser(request);
        String batchId = submissions.submitEach(owner, upload.uploads(), read.options(), search.options());
        return Keys.remember(owner, request, Replies.goTo(request, "/batches/" + batchId));
    }

    /// Makes this browser the owner of what was uploaded with a key.
    @POST
    @Path("key")
    public Response adopt(@RestForm @Nullable String key, HttpServerRequest request) {
        var owner = new Owner(Objects.requireNonNullElse(key, "").strip());
        return Keys.remember(owner, request, Replies.goTo(request, "/analyses"));
    }

    @POST
    @Path("{id}/rerun")
    public Response rerun(
            String id, @BeanParam ReadForm read, @BeanParam SearchForm search, HttpServerRequest request) {
        String next = submissions.rerun(id, Keys.ofBrowser(request), read.options(), search.options());
        return Replies.goTo(request, "/analyses/" + next);
    }

    @POST
    @Path("{id}/star")
    public Response rescore(String id, @BeanParam StarForm star, HttpServerRequest request) {
        submissions.rescore(id, Keys.ofBrowser(request), star.star());
        return back(request, id, "");
    }

    @POST
    @Path("{id}/study")
    public Response study(String id, @RestForm @DefaultValue("SENSITIVITY") Work work, HttpServerRequest request) {
        submissions.study(id, Keys.ofBrowser(request), work);
        return back(request, id, "#studies");
    }

    @POST
    @Path("{id}/cancel")
    public Response cancel(String id, @RestForm @DefaultValue("SEARCH") Work work, HttpServerRequest request) {
        submissions.cancel(id, Keys.ofBrowser(request), work);
        return back(request, id, "");
    }

    @POST
    @Path("{id}/publish")
    public Response publish(
            String id,
            @RestForm @Nullable String name,
            @RestForm @Nullable String author,
            @RestForm @Nullable String note,
            HttpServerRequest request) {
        publications.publish(id, Keys.ofBrowser(request), name, author, note);
        return back(request, id, "#sharing");
    }

    @POST
    @Path("{id}/withdraw")
    public Response withdraw(String id, HttpServerRequest request) {
        publications.withdraw(id, Keys.ofBrowser(request));
        return back(request, id, "#sharing");
    }

    @POST
    @Path("{id}/delete")
    public Response delete(String id, HttpServerRequest request) {
        submissions.delete(id, Keys.ofBrowser(request));
        return Replies.goTo(request, "/analyses");
    }

    private static Response back(HttpServerRequest request, String id, String section) {
        return Replies.goBack(request, "/analyses/" + id + section);
    }
}
