package org.earthshade.web.analysis;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.earthshade.web.analysis.UploadForm.ExampleView;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/examples")
@Tag(name = "Searches")
public class ExamplesApi {
    @GET
    @Operation(summary = "The simulated stars; send a `key` as the field `example` to search one")
    public List<ExampleView> list() {
        return ExampleView.all();
    }
}
