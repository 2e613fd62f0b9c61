package org.earthshade.web.analysis;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.earthshade.analysis.Analysis;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.submission.Results;
import org.earthshade.submission.Snapshot;
import org.earthshade.web.plots.CurvePlots;
import org.earthshade.web.plots.FoldPlots;
import org.earthshade.web.plots.Window;
import org.earthshade.web.site.Downloads;
import org.earthshade.web.site.Plot;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/// What can be taken away from a finished search.
@Path("/api/analyses")
@Tag(name = "Exports")
public class ExportsApi {
    private final Results results;
    private final Documents documents;

    ExportsApi(Results results, Documents documents) {
        this.results = results;
        this.documents = documents;
    }

    @GET
    @Path("{id}/result.json")
    @Operation(summary = "The result as `search --json` prints it, with the versions and settings that reproduce it")
    public Response result(String id) {
        Snapshot snapshot = results.find(id, null);
        return Downloads.file(snapshot.name() + "-result", "json", MediaType.APPLICATION_JSON, snapshot.report());
    }

    @GET
    @Path("{id}/candidates.csv")
    @Produces("text/csv")
    @Operation(summary = "One row for each signal")
    public Response candidates(String id) {
        Snapshot snapshot = results.find(id, null);
        return CandidateTable.csv(snapshot, documents.candidates(snapshot));
    }

    @GET
    @Path("{id}/curve.csv")
    @Produces("text/csv")
    @Operation(summary = "Every sample: its time, its normalised flux, and that flux cleaned of the star's variation")
    public Response curve(String id) {
        Snapshot snapshot = results.find(id, null);
        Analysis analysis = results.analysis(snapshot);
        LightCurve curve = analysis.curve();
        String system = analysis.report().timeSystem();
        return Downloads.csv(
                snapshot.name() + "-curve",
                List.of(system.equals("FILE_TIME") ? "time" : system.toLowerCase(Locale.ROOT), "flux", "cleaned_flux"),
                IntStream.range(0, curve.size())
                        .mapToObj(i -> List.of(curve.timeDays()[i], curve.flux()[i], analysis.cleanedFlux()[i])));
    }

    @GET
    @Path("{id}/exofop.txt")
    @Produces(MediaType.TEXT_PLAIN)
    @Operation(summary = "A draft of ExoFOP's bulk upload for the planet candidates; nothing is submitted")
    public Response exofop(String id) {
        Snapshot snapshot = results.find(id, null);
        return Downloads.file(
                ExofopDraft.fileName(LocalDate.now(ZoneOffset.UTC)),
                "txt",
                "text/plain;charset=UTF-8",
                ExofopDraft.text(snapshot, documents.candidates(snapshot)));
    }

    @GET
    @Path("{id}/plots/{name}")
    @Operation(
            summary = "The points of a plot, thinned without losing dips",
            description =
                    "`name` is raw, cleaned or periodogram; or, for a `candidate` and an optional other `period`: "
                            + "fold, residuals, orbit, odd-even, secondary, transits or timing. `from` and `to` zoom in.")
    public Plot plot(
            String id,
            String name,
            @RestQuery @DefaultValue("1") int candidate,
            @RestQuery @Nullable String period,
            @RestQuery @Nullable Double from,
            @RestQuery @Nullable Double to) {
        Analysis analysis = results.analysis(results.find(id, null));
        Window zoom = Window.of(from, to);
        var whole = new CurvePlots(analysis, zoom);
        Supplier<FoldPlots> folded = () -> new FoldPlots(
                analysis,
                ResultView.pick(analysis.report().candidates(), candidate),
                Typed.foldPeriodDays(period),
                zoom);
        return switch (name) {
            case "raw" -> whole.raw();
            case "cleaned" -> whole.cleaned();
            case "periodogram" -> whole.periodogram();
            case "fold" -> folded.get().fold();
            case "residuals" -> folded.get().residuals();
            case "orbit" -> folded.get().orbit();
            case "odd-even" -> folded.get().oddEven();
            case "secondary" -> folded.get().secondary();
            case "transits" -> folded.get().transits();
            case "timing" -> folded.get().timing();
            default -> throw new NotFoundException("There is no such plot. /q/openapi lists them.");
        };
    }
}
