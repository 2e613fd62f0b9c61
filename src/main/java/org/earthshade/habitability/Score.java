package org.earthshade.habitability;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// One planet by both of the paper's methods, as `score --json` prints it.
///
/// @param parameters given and derived
/// @param habitabilityClass 6 for the Earth League; otherwise 1 to 5, by the nearest neighbours' CDHS alone
/// @param thermalClass the trees' most probable class
@JsonPropertyOrder({"name", "habitability", "habitabilityClass", "thermalClass", "thermalProbabilities"})
public record Score(
        String name,
        @JsonIgnore Parameters parameters,
        @JsonUnwrapped Habitability habitability,
        @Nullable Integer habitabilityClass,
        @Nullable ThermalClass thermalClass,
        @Nullable ThermalProbabilities thermalProbabilities) {

    public record ThermalProbabilities(
            @JsonProperty("non-habitable") float nonHabitable, float psychroplanet, float mesoplanet) {}

    /// Whether the League and the trees both call it potentially habitable, or both do not.
    @JsonProperty
    public @Nullable Boolean methodsAgree() {
        Boolean member = habitability.earthLeague();
        return member == null || thermalClass == null ? null : member == (thermalClass != ThermalClass.NON_HABITABLE);
    }

    @JsonProperty
    public Map<Quantity, Double> inputs() {
        var inputs = new EnumMap<Quantity, Double>(Quantity.class);
        parameters.asMap().forEach((quantity, value) -> inputs.put(quantity, value.value()));
        return inputs;
    }

    /// The inputs that were not measured, and how each was found.
    @JsonProperty
    public Map<Quantity, Origin> derived() {
        var derived = new EnumMap<Quantity, Origin>(Quantity.class);
        parameters.asMap().forEach((quantity, value) -> {
            if (value.origin().isEstimate()) derived.put(quantity, value.origin());
        });
        return derived;
    }

    /// Lower is better: League members first, and then by ESI. CDHS alone would rank a molten planet beside Earth.
    public double rank() {
        return (inLeague() ? 0 : 2) - (habitability.esi() instanceof Double esi ? esi : 0);
    }

    public boolean inLeague() {
        return Boolean.TRUE.equals(habitability.earthLeague());
    }
}
