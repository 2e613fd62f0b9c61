package org.earthshade.web.analysis;

import static org.earthshade.web.site.ApiDescription.OWNER;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.earthshade.submission.Listing;
import org.earthshade.submission.Owner;
import org.earthshade.submission.Results;
import org.earthshade.submission.Status;
import org.earthshade.submission.Submissions;
import org.earthshade.submission.Summary.Signal;
import org.earthshade.web.site.Downloads;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/batches")
@Tag(name = "Batches")
public class BatchesApi {
    private static final List<String> HEADINGS = List.of(
            "rank",
            "source",
            "id",
            "status",
            "error",
            "transitProbability",
            "verdict",
            "planetProbability",
            "periodDays",
            "depthPpm",
            "snr",
            "radiusEarths",
            "fluxEarths",
            "leagueProbability");

    private final Intake intake;
    private final Results results;
    private final Submissions submissions;

    /// @param status `done` once every star is done or has failed
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record BatchDocument(
            String id, Status status, String page, @Nullable String ownerKey, List<Ranking.Star> stars) {}

    BatchesApi(Intake intake, Results results, Submissions submissions) {
        this.intake = intake;
        this.results = results;
        this.submissions = submissions;
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(summary = "Search many stars: each file, or each archive of files, is one")
    @APIResponse(
            responseCode = "202",
            description = "Stored and queued. `Location` is the address to poll; keep `ownerKey`.")
    public Response submit(
            @BeanParam UploadForm upload,
            @BeanParam ReadForm read,
            @BeanParam SearchForm search,
            HttpServerRequest request) {
        Owner owner = Intake.script(request);
        String id = submissions.submitEach(owner, upload.uploads(), read.options(), search.options());
        return intake.accepted(request, "/api/batches/" + id, document(id, "rank", owner.key()));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "The batch's stars, ranked by planet probability")
    public BatchDocument show(String id, @RestQuery @DefaultValue("rank") String sort) {
        return document(id, sort, null);
    }

    @GET
    @Path("{id}/ranking.csv")
    @Produces("text/csv")
    @Operation(summary = "The same as a table, with each star's best signal")
    public Response csv(String id) {
        return Downloads.csv(
                "ranking",
                HEADINGS,
                Ranking.of(results.batch(id), "rank").stars().stream().map(BatchesApi::row));
    }

    @POST
    @Path("{id}/cancel")
    @Operation(summary = "Stop the searches that have not finished")
    @SecurityRequirement(name = OWNER)
    public void cancel(String id, HttpServerRequest request) {
        submissions.cancelBatch(id, Keys.ofScript(request));
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Delete every search of the batch, with its files")
    @SecurityRequirement(name = OWNER)
    public void delete(String id, HttpServerRequest request) {
        submissions.deleteBatch(id, Keys.ofScript(request));
    }

    private BatchDocument document(String id, String sort, @Nullable String ownerKey) {
        Ranking ranking = Ranking.of(results.batch(id), sort);
        return new BatchDocument(
                id, ranking.isRunning() ? Status.RUNNING : Status.DONE, "/batches/" + id, ownerKey, ranking.stars());
    }

    private static List<@Nullable Object> row(Ranking.Star star) {
        Listing search = star.search();
        List<@Nullable Object> row = new ArrayList<>(Arrays.asList(
                star.rank(),
                search.name(),
                search.id(),
                search.status().label(),
                search.error(),
                star.transitProbability()));
        if (star.best() instanceof Signal best) {
            row.addAll(Arrays.asList(
                    best.verdict().label(),
                    best.planetProbability(),
                    best.periodDays(),
                    best.depthPpm(),
                    best.snr(),
                    best.radiusEarths(),
                    best.fluxEarths(),
                    best.leagueProbability()));
        }
        while (row.size() < HEADINGS.size()) row.add(null);
        return row;
    }
}
