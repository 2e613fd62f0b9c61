package org.earthshade.web.fetch;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.earthshade.archive.mast.Holdings;
import org.earthshade.archive.mast.Mast;
import org.earthshade.archive.mast.Product;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.web.analysis.Intake;
import org.earthshade.web.analysis.SearchForm;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/targets")
@Tag(name = "Searches")
public class TargetsApi {
    /// @param suggested the files that are searched when none is named
    public record TargetDocument(
            String name, Star star, List<Product> products, List<String> suggested, List<String> warnings) {}

    private final Mast mast;
    private final Intake intake;

    TargetsApi(Mast mast, Intake intake) {
        this.mast = mast;
        this.intake = intake;
    }

    @GET
    @Operation(summary = "List the light curves that MAST has of a star, such as `Kepler-22` or `TIC 261136679`")
    public TargetDocument find(@RestQuery @Nullable String name) {
        Holdings found = mast.find(name);
        List<String> suggested = found.suggested().stream().map(Product::file).toList();
        return new TargetDocument(found.name(), found.star(), found.products(), suggested, found.warnings());
    }

    @POST
    @Path("analyses")
    @Operation(summary = "Fetch a star from MAST and search it; repeat `file` to choose other than the suggested files")
    @APIResponse(responseCode = "202", description = "Queued. `Location` is the address to poll; keep `ownerKey`.")
    @Consumes({MediaType.MULTIPART_FORM_DATA, MediaType.APPLICATION_FORM_URLENCODED})
    public Response search(@BeanParam Choice choice, @BeanParam SearchForm search, HttpServerRequest request) {
        return intake.api(request, choice.orSuggested(mast), ReadOptions.AUTO, search.options());
    }
}
