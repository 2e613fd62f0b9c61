package org.earthshade.web.analysis;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.earthshade.submission.Results;
import org.earthshade.submission.Submissions;
import org.earthshade.web.site.Replies;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/batches/{id}")
@Blocking
public class BatchPages {
    private final Results results;
    private final Submissions submissions;

    @CheckedTemplate(basePath = "analysis")
    static class Pages {
        static native TemplateInstance batch(String id, Ranking ranking, boolean owned);
    }

    BatchPages(Results results, Submissions submissions) {
        this.results = results;
        this.submissions = submissions;
    }

    @GET
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance show(String id, @RestQuery @DefaultValue("rank") String sort, HttpServerRequest request) {
        return Pages.batch(id, Ranking.of(results.batch(id), sort), results.ownsBatch(id, Keys.ofBrowser(request)));
    }

    @POST
    @Path("cancel")
    public Response cancel(String id, HttpServerRequest request) {
        submissions.cancelBatch(id, Keys.ofBrowser(request));
        return Replies.goBack(request, "/batches/" + id);
    }

    @POST
    @Path("delete")
    public Response delete(String id, HttpServerRequest request) {
        submissions.deleteBatch(id, Keys.ofBrowser(request));
        return Replies.goTo(request, "/analyses");
    }
}
