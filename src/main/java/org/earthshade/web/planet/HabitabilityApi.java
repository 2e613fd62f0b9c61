package org.earthshade.web.planet;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Dossier;
import org.earthshade.habitability.reading.PlanetFields;
import org.earthshade.input.InputException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.ExampleObject;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/habitability")
@Tag(name = "Habitability")
public class HabitabilityApi {
    private static final int MOST_FIELDS = 100;
    private static final String EXAMPLE = """
            {"name": "Proxima b", "radius": 1.12, "radiusError": 0.1, "density": 0.9, "escapeVelocity": 1.06,
             "surfaceTemperature": 262.1, "flux": 0.700522, "starTeff": 3042}""";

    /// @param inputs two to nine values in Earth's units
    public record CdhsRequest(@Nullable List<@Nullable Double> inputs) {}

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Scores one planet",
            description = "Takes whichever are known of radius, mass, density, escapeVelocity and flux (Earth = 1);"
                    + " surfaceTemperature, equilibriumTemperature and starTeff (K); period (days); semiMajorAxis (AU);"
                    + " eccentricity; starRadius, starMass and starLuminosity (Sun = 1); starLogG, starJMag and starKMag."
                    + " Each may have an error, such as radiusError. Also name, units (earth or jupiter) and relations"
                    + " (current or paper).")
    @RequestBody(
            content =
                    @Content(
                            schema = @Schema(type = SchemaType.OBJECT),
                            examples = @ExampleObject(name = "Proxima b", value = EXAMPLE)))
    public Dossier score(@Nullable JsonNode body) {
        if (body == null || !body.isObject() || body.size() > MOST_FIELDS) {
            throw new InputException(
                    "Send one planet as a JSON object, such as {\"radius\": 1.1, \"flux\": 0.7, \"starTeff\": 3050}.");
        }
        var fields = new HashMap<String, String>();
        for (var field : body.properties()) {
            if (field.getValue().isContainerNode()) {
                throw new InputException("The field %.40s must be a number or text.".formatted(field.getKey()));
            }
            fields.put(field.getKey(), field.getValue().asText(""));
        }
        PlanetFields read = PlanetFields.parse(fields);
        return Dossier.of(read.planet(), read.derivation());
    }

    @POST
    @Path("table")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(summary = "Scores a table of planets; a bad row comes back with its number and its error")
    public Response table(@BeanParam TableUpload upload) {
        return upload.download();
    }

    @POST
    @Path("cdhs")
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "The Cobb-Douglas maximum of two to nine inputs, with its elasticities")
    public CobbDouglas.Optima cdhs(@Nullable CdhsRequest request) {
        List<@Nullable Double> inputs = request == null || request.inputs() == null ? List.of() : request.inputs();
        return CobbDouglas.Optima.of(inputs.stream()
                .mapToDouble(input -> input == null ? Double.NaN : input)
                .toArray());
    }
}
