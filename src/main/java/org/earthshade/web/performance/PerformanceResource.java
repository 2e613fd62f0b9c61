package org.earthshade.web.performance;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.earthshade.model.ModelCard;
import org.earthshade.model.PaperEvaluation;
import org.earthshade.model.PaperEvaluation.Bias;
import org.earthshade.model.ShareTable;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.earthshade.web.site.Numbers;
import org.earthshade.web.site.Plot;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class PerformanceResource {
    private final Evaluations evaluations;

    @CheckedTemplate
    static class Pages {
        static native TemplateInstance page(Evaluations all, Variant set, List<Bias> biases);
    }

    /// `{measured:percent(share, 1)}`: unlike a probability, a measured share can be all or none.
    @TemplateExtension(namespace = "measured")
    static class Formats {
        static String percent(double share, int decimals) {
            return Numbers.fixed(100 * share, decimals);
        }
    }

    public record Figures(List<PaperEvaluation> paper, ShareTable tess, ShareTable intervals, List<ModelCard> cards) {}

    PerformanceResource(Evaluations evaluations) {
        this.evaluations = evaluations;
    }

    @GET
    @Path("performance")
    @Produces(MediaType.TEXT_HTML)
    @Operation(hidden = true)
    public TemplateInstance page(@RestQuery @DefaultValue("CLEAN") Variant set) {
        return Pages.page(evaluations, set, List.of(Bias.values()));
    }

    @GET
    @Path("api/performance")
    @Operation(summary = "The measured figures of transit detection and fitting, and every model's card")
    public Figures figures() {
        return new Figures(evaluations.paper(), evaluations.tess(), evaluations.intervals(), evaluations.cards());
    }

    @GET
    @Path("performance/plots/{set}/roc")
    @Operation(hidden = true)
    public Plot roc(@RestPath Variant set) {
        return new PaperPlots(evaluations.paper(), set).roc();
    }

    @GET
    @Path("performance/plots/{set}/reliability")
    @Operation(hidden = true)
    public Plot reliability(@RestPath Variant set) {
        return new PaperPlots(evaluations.paper(), set).reliability();
    }

    @GET
    @Path("performance/plots/{set}/bias/{bias}")
    @Operation(hidden = true)
    public Plot bias(@RestPath Variant set, @RestPath Bias bias) {
        return new PaperPlots(evaluations.paper(), set).bias(bias);
    }
}
