package org.earthshade.web.analysis;

import static org.earthshade.web.site.ApiDescription.OWNER;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.ForbiddenException;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import org.earthshade.submission.Listing;
import org.earthshade.submission.Owner;
import org.earthshade.submission.Publications;
import org.earthshade.submission.Results;
import org.earthshade.submission.Submissions;
import org.earthshade.submission.Work;
import org.earthshade.web.analysis.Documents.AnalysisDocument;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/analyses")
@Tag(name = "Searches")
public class AnalysesApi {
    private final Intake intake;
    private final Results results;
    private final Submissions submissions;
    private final Publications publications;
    private final Documents documents;

    AnalysesApi(
            Intake intake, Results results, Submissions submissions, Publications publications, Documents documents) {
        this.intake = intake;
        this.results = results;
        this.submissions = submissions;
        this.publications = publications;
        this.documents = documents;
    }

    @POST
    @Operation(summary = "Search one star's files, or a simulated example")
    @APIResponse(
            responseCode = "202",
            description = "Stored and queued. `Location` is the address to poll; keep `ownerKey`.",
            content = @Content(schema = @Schema(implementation = AnalysisDocument.class)))
    @Consumes({MediaType.MULTIPART_FORM_DATA, MediaType.APPLICATION_FORM_URLENCODED})
    public Response submit(
            @BeanParam UploadForm upload,
            @BeanParam ReadForm read,
            @BeanParam SearchForm search,
            HttpServerRequest request) {
        return intake.api(request, upload.source(), read.options(), search.options());
    }

    @GET
    @Operation(summary = "List the searches made with an owner key, newest first, 100 to a page")
    @SecurityRequirement(name = OWNER)
    public List<Listing> mine(@RestQuery @DefaultValue("1") int page, HttpServerRequest request) {
        Owner owner = Keys.ofScript(request);
        if (owner == null) {
            throw new ForbiddenException("Searches are private. Send `Authorization: Bearer OWNER_KEY`.");
        }
        return results.ownedBy(owner, page);
    }

    @GET
    @Path("{id}")
    @Operation(summary = "A search's status and, once it is done, its result")
    public AnalysisDocument show(String id) {
        return documents.of(results.find(id, null), null);
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Delete a search with its files, results and publication")
    @SecurityRequirement(name = OWNER)
    public void delete(String id, HttpServerRequest request) {
        submissions.delete(id, Keys.ofScript(request));
    }

    @POST
    @Path("{id}/rerun")
    @Operation(summary = "Search the same files with other settings; a failed search is repeated under its own id")
    @APIResponse(responseCode = "202", description = "As for a new search")
    @SecurityRequirement(name = OWNER)
    public Response rerun(
            String id, @BeanParam ReadForm read, @BeanParam SearchForm search, HttpServerRequest request) {
        Owner owner = Keys.ofScript(request);
        String next = submissions.rerun(id, owner, read.options(), search.options());
        return intake.accepted(request, Objects.requireNonNull(owner), next);
    }

    @POST
    @Path("{id}/star")
    @Operation(summary = "Rescore the candidates for another star, without searching again")
    @SecurityRequirement(name = OWNER)
    public AnalysisDocument rescore(String id, @BeanParam StarForm star, HttpServerRequest request) {
        submissions.rescore(id, Keys.ofScript(request), star.star());
        return show(id);
    }

    @POST
    @Path("{id}/sensitivity")
    @ResponseStatus(202)
    @Operation(summary = "Map which planets this curve would have shown; poll the search for `sensitivity`")
    @SecurityRequirement(name = OWNER)
    public AnalysisDocument sensitivity(String id, HttpServerRequest request) {
        submissions.study(id, Keys.ofScript(request), Work.SENSITIVITY);
        return show(id);
    }

    @POST
    @Path("{id}/false-alarms")
    @ResponseStatus(202)
    @Operation(summary = "Search inverted and shuffled copies; poll the search for `falseAlarms`")
    @SecurityRequirement(name = OWNER)
    public AnalysisDocument falseAlarms(String id, HttpServerRequest request) {
        submissions.study(id, Keys.ofScript(request), Work.FALSE_ALARMS);
        return show(id);
    }

    @POST
    @Path("{id}/cancel")
    @Operation(summary = "Stop the search, or one of its studies")
    @SecurityRequirement(name = OWNER)
    public AnalysisDocument cancel(String id, @RestQuery @DefaultValue("SEARCH") Work work, HttpServerRequest request) {
        submissions.cancel(id, Keys.ofScript(request), work);
        return show(id);
    }

    @PUT
    @Path("{id}/publication")
    @Operation(summary = "Publish a result among the community's candidates, or change its words")
    @SecurityRequirement(name = OWNER)
    public AnalysisDocument publish(
            String id,
            @RestForm @Nullable String name,
            @RestForm @Nullable String author,
            @RestForm @Nullable String note,
            HttpServerRequest request) {
        publications.publish(id, Keys.ofScript(request), name, author, note);
        return show(id);
    }

    @DELETE
    @Path("{id}/publication")
    @Operation(summary = "Withdraw a result from the public catalog")
    @SecurityRequirement(name = OWNER)
    public void withdraw(String id, HttpServerRequest request) {
        publications.withdraw(id, Keys.ofScript(request));
    }
}
