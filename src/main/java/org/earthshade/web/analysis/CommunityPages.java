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
import org.earthshade.submission.Publications;
import org.earthshade.web.site.Operator;
import org.earthshade.web.site.Replies;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/community")
@Blocking
public class CommunityPages {
    private final Publications publications;
    private final Operator operator;

    @CheckedTemplate(basePath = "analysis")
    static class Pages {
        static native TemplateInstance community(Paged list);
    }

    CommunityPages(Publications publications, Operator operator) {
        this.publications = publications;
        this.operator = operator;
    }

    @GET
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance list(@RestQuery @DefaultValue("1") int page) {
        return Pages.community(new Paged(publications.list(page), page));
    }

    @POST
    @Path("{id}/hide")
    public Response hide(String id, @RestForm @Nullable String secret, HttpServerRequest request) {
        operator.require(secret);
        publications.hide(id, true);
        return Replies.goTo(request, "/community");
    }
}
