package org.earthshade.web.planet;

import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Collectors;
import org.earthshade.archive.nasa.NasaArchive;
import org.earthshade.catalog.Catalog;
import org.earthshade.catalog.CatalogIndex;
import org.earthshade.catalog.CatalogPlanet;
import org.earthshade.catalog.CatalogUpkeep;
import org.earthshade.catalog.Source;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Dossier;
import org.earthshade.habitability.reading.PlanetFields;
import org.earthshade.web.site.Operator;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/planets")
@Tag(name = "Known planets")
public class PlanetsApi {
    private final Catalog catalog;
    private final CatalogUpkeep upkeep;
    private final Operator operator;

    /// @param total on all pages
    /// @param next the address of the next page; null on the last
    @RegisterForReflection
    public record PlanetPage(
            int total, int page, int pages, @Nullable String next, List<CatalogPlanet> planets, List<Source> sources) {}

    PlanetsApi(Catalog catalog, CatalogUpkeep upkeep, Operator operator) {
        this.catalog = catalog;
        this.upkeep = upkeep;
        this.operator = operator;
    }

    @GET
    @Operation(
            summary = "Lists known planets, League members first and then by ESI",
            description =
                    "q is part of a name; show is all, zone, league, core or disagree; status is any, confirmed or"
                            + " candidate; sort is rank, name, radius, mass, period, flux, temperature, cdhs, esi or distance;"
                            + " order is asc or desc. With format (csv, json or votable), every match comes as one file.")
    @APIResponse(
            responseCode = "200",
            description = "One page",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = PlanetPage.class)))
    public Response list(@BeanParam CatalogParameters parameters, @RestQuery @Nullable String format) {
        CatalogIndex index = catalog.index();
        if (format != null) {
            String credit = index.sources().stream()
                    .map(source -> source.layout().credit())
                    .distinct()
                    .collect(Collectors.joining(" ", "Scored by Earthshade. ", ""));
            return PlanetFields.choice("format", format, Export.CSV)
                    .of(
                            "planets",
                            credit,
                            index.find(parameters.query()).stream().map(ExportRow::of));
        }
        var view = CatalogView.of(index, "/api/planets", parameters);
        var page = new PlanetPage(
                view.total(), view.page(), view.pages(), view.nextUrl(), view.planets(), index.sources());
        return Response.ok(page, MediaType.APPLICATION_JSON_TYPE).build();
    }

    @GET
    @Path("{slug}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "One known planet in full, with its probability of membership and follow-up metrics")
    public Dossier one(@RestPath String slug) {
        return Dossier.of(find(catalog.index(), slug).records().getFirst(), Derivation.DEFAULT);
    }

    @POST
    @Path("/sync")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary =
                    "Fetches the planets and TOIs from the NASA Exoplanet Archive; needs the operator's secret as a bearer token")
    public List<Source> sync(@RestHeader("Authorization") @Nullable String secret) {
        operator.require(secret);
        try {
            return upkeep.sync();
        } catch (NasaArchive.Failure failure) {
            throw new WebApplicationException(failure.getMessage(), Response.Status.BAD_GATEWAY);
        }
    }

    static CatalogPlanet find(CatalogIndex index, String slug) {
        if (index.planet(slug) instanceof CatalogPlanet planet) return planet;
        throw new NotFoundException("The catalog has no planet of that name. Try the catalog's search.");
    }
}
