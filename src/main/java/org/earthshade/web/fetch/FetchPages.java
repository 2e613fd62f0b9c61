package org.earthshade.web.fetch;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.archive.mast.Mast;
import org.earthshade.archive.mast.MastException;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.web.analysis.Intake;
import org.earthshade.web.analysis.SearchForm;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/fetch")
@Blocking
public class FetchPages {
    @CheckedTemplate
    static class Pages {
        static native TemplateInstance ask(String name, @Nullable String problem);

        static native TemplateInstance choose(HoldingsView found, AnalysisOptions options, Star star);
    }

    private final Mast mast;
    private final Intake intake;

    FetchPages(Mast mast, Intake intake) {
        this.mast = mast;
        this.intake = intake;
    }

    /// A name that fails comes back in its field, ready to be corrected or tried again.
    @GET
    @Produces(MediaType.TEXT_HTML + ";charset=UTF-8")
    @Operation(hidden = true)
    public Response find(@RestQuery @DefaultValue("") String name) {
        if (name.isBlank()) return page(200, Pages.ask("", null));
        try {
            return page(200, Pages.choose(HoldingsView.of(mast.find(name)), AnalysisOptions.DEFAULTS, Star.UNKNOWN));
        } catch (InputException unknown) {
            return page(400, Pages.ask(name, unknown.getMessage()));
        } catch (MastException failure) {
            return page(502, Pages.ask(name, failure.getMessage()));
        }
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    @Operation(hidden = true)
    public Response search(@BeanParam Choice choice, @BeanParam SearchForm search, HttpServerRequest request) {
        return intake.page(request, choice.exactly(mast), ReadOptions.AUTO, search.options());
    }

    private static Response page(int status, TemplateInstance page) {
        return Response.status(status).entity(page.render()).build();
    }
}
