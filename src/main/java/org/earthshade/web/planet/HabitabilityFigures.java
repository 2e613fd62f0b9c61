package org.earthshade.web.planet;

import jakarta.inject.Named;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import org.earthshade.habitability.Evaluation;
import org.earthshade.model.Models;
import org.earthshade.web.site.Plot;
import org.earthshade.web.site.Plot.Axis;
import org.earthshade.web.site.Plot.Series;
import org.earthshade.web.site.Plot.Shape;
import org.earthshade.web.site.Plot.Tone;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/// What `evaluate habitability` stored, for the "How good is it?" page.
@Path("/api/habitability/evaluation")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Habitability")
@Singleton
@Named("habitabilityFigures")
public class HabitabilityFigures {
    private static final List<Tone> TONES = List.of(Tone.GREEN, Tone.BLUE, Tone.AMBER, Tone.ROSE);

    private final Evaluation stored = Models.json(Evaluation.FILE, Evaluation.class);

    @GET
    @Operation(summary = "The measured figures of the habitability methods, beside the paper's")
    public Evaluation evaluation() {
        return stored;
    }

    @GET
    @Path("roc")
    @Operation(hidden = true)
    public Plot roc() {
        var series = new ArrayList<Series>();
        for (Evaluation.RocCurve curve : stored.rocCurves()) {
            Tone tone = TONES.get(series.size() % TONES.size());
            series.add(Series.of(
                    curve.classifier(), Shape.LINE, tone, curve.falsePositiveRate(), curve.truePositiveRate()));
        }
        return Plot.of(
                Axis.linear("False positive rate").between(0, 1),
                Axis.linear("True positive rate").between(0, 1.02),
                series);
    }
}
