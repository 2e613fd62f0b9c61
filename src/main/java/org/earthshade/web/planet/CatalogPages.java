package org.earthshade.web.planet;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.earthshade.catalog.Catalog;
import org.earthshade.catalog.CatalogIndex;
import org.earthshade.catalog.CatalogPlanet;
import org.earthshade.catalog.Source;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.web.site.Plot;
import org.earthshade.web.site.Replies;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class CatalogPages {
    private final Catalog catalog;
    private final PlanetsApi api;
    private final Semaphore turns = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    @CheckedTemplate
    static class Pages {
        static native TemplateInstance catalog(CatalogView view);

        static native TemplateInstance league(CatalogView view);

        static native TemplateInstance planet(
                CatalogPlanet known, PlanetView view, String formUrl, List<Source> sources);

        static native TemplateInstance system(SystemView view, List<Source> sources);
    }

    CatalogPages(Catalog catalog, PlanetsApi api) {
        this.catalog = catalog;
        this.api = api;
    }

    @GET
    @Path("catalog")
    @Operation(hidden = true)
    public String catalog(@BeanParam CatalogParameters parameters) {
        return inTurn(index -> Pages.catalog(CatalogView.of(index, "/catalog", parameters)));
    }

    @GET
    @Path("league")
    @Operation(hidden = true)
    public String league(@BeanParam CatalogParameters parameters) {
        return inTurn(index -> Pages.league(CatalogView.of(index, "/league", parameters.ofLeague())));
    }

    @GET
    @Path("catalog/plot")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public Plot plot(@BeanParam CatalogParameters parameters) {
        return ZonePlot.of(catalog.index().find(parameters.query()));
    }

    @GET
    @Path("planets/{slug}")
    @Operation(hidden = true)
    public TemplateInstance planet(@RestPath String slug) {
        CatalogIndex index = catalog.index();
        CatalogPlanet known = PlanetsApi.find(index, slug);
        PlanetRecord given = known.records().getFirst();
        return Pages.planet(
                known,
                PlanetView.of(given, Derivation.DEFAULT),
                ScoreForm.urlOf(given),
                index.sourcesOf(List.of(known)));
    }

    @GET
    @Path("systems/{slug}")
    @Operation(hidden = true)
    public TemplateInstance system(@RestPath String slug) {
        CatalogIndex index = catalog.index();
        List<CatalogPlanet> planets = index.system(slug);
        if (planets.isEmpty()) throw new NotFoundException("The catalog has no star of that name.");
        return Pages.system(new SystemView(planets), index.sourcesOf(planets));
    }

    @POST
    @Path("catalog/sync")
    @Operation(hidden = true)
    public Response sync(@RestForm @Nullable String secret, HttpServerRequest request) {
        api.sync(secret);
        return Replies.goTo(request, "/catalog#sources");
    }

    /// Renders no more lists at once than there are cores. A crowd of busy threads would starve the jobs, and the
    /// compiler that is to make the pages fast.
    private String inTurn(Function<CatalogIndex, TemplateInstance> page) {
        CatalogIndex index = catalog.index();
        turns.acquireUninterruptibly();
        try {
            return page.apply(index).render();
        } finally {
            turns.release();
        }
    }
}
