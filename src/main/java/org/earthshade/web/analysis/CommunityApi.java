package org.earthshade.web.analysis;

import static org.earthshade.web.site.ApiDescription.OPERATOR;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import java.util.List;
import org.earthshade.submission.Listing;
import org.earthshade.submission.Publications;
import org.earthshade.web.site.Operator;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/api/community")
@Tag(name = "Community candidates")
public class CommunityApi {
    private final Publications publications;
    private final Operator operator;

    CommunityApi(Publications publications, Operator operator) {
        this.publications = publications;
        this.operator = operator;
    }

    @GET
    @Operation(summary = "Published results, newest first, 100 to a page; each `id` opens under /api/analyses")
    public List<Listing> list(@RestQuery @DefaultValue("1") int page) {
        return publications.list(page);
    }

    @PUT
    @Path("{id}/hidden")
    @Operation(summary = "Hide a published result")
    @SecurityRequirement(name = OPERATOR)
    public void hide(String id, HttpServerRequest request) {
        setHidden(id, true, request);
    }

    @DELETE
    @Path("{id}/hidden")
    @Operation(summary = "Show a hidden result again")
    @SecurityRequirement(name = OPERATOR)
    public void show(String id, HttpServerRequest request) {
        setHidden(id, false, request);
    }

    private void setHidden(String id, boolean hidden, HttpServerRequest request) {
        operator.require(request.getHeader("Authorization"));
        publications.hide(id, hidden);
    }
}
