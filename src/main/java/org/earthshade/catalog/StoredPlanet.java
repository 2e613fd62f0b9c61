package org.earthshade.catalog;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Map;
import org.earthshade.habitability.Listing;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Value;

/// A planet as JSON. A later format needs a reader for this one too.
@RegisterForReflection(registerFullHierarchy = true)
record StoredPlanet(String name, Map<Quantity, Value> given, Listing listing) {
    static final int FORMAT = 1;
    static final ObjectMapper JSON = new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    static StoredPlanet of(PlanetRecord planet) {
        return new StoredPlanet(planet.name(), planet.given().asMap(), planet.listing());
    }

    PlanetRecord planet() {
        var parameters = Parameters.builder();
        given.forEach(parameters::put);
        return new PlanetRecord(name, parameters.build(), listing);
    }
}
