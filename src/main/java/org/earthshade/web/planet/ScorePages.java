package org.earthshade.web.planet;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import org.eclipse.microprofile.openapi.annotations.Operation;

@Path("/score")
@Blocking
public class ScorePages {
    private static final String HTML = "text/html;charset=UTF-8";

    @CheckedTemplate
    static class Pages {
        static native TemplateInstance form(ScoreForm form);

        static native TemplateInstance result(ScoreForm form);

        static native TemplateInstance table(TableView view);
    }

    @GET
    @Produces(MediaType.TEXT_HTML)
    @Operation(hidden = true)
    public Response form(UriInfo address) {
        ScoreForm form = ScoreForm.of(address);
        return Response.status(form.error() == null ? 200 : 400)
                .entity(Pages.form(form))
                .build();
    }

    /// What changes as the user types. The address follows, so that it can be shared.
    @GET
    @Path("result")
    @Produces(MediaType.TEXT_HTML)
    @Operation(hidden = true)
    public Response result(UriInfo address) {
        ScoreForm form = ScoreForm.of(address);
        return Response.ok(Pages.result(form))
                .header("HX-Replace-Url", form.url())
                .build();
    }

    @POST
    @Path("table")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(hidden = true)
    public Response table(@BeanParam TableUpload upload) {
        if (upload.format() != null && !upload.format().isBlank()) return upload.download();
        return Response.ok(
                        Pages.table(TableView.of(upload.read(), upload.derivation()))
                                .render(),
                        HTML)
                .build();
    }
}
