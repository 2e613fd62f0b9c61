package org.earthshade.catalog;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.earthshade.habitability.Listing;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Score;
import org.jspecify.annotations.Nullable;

/// A known planet, scored from the most trusted source that lists it.
///
/// @param slug its name as it stands in addresses; unique
/// @param records what each source says of it, that one first
/// @param searchKey all of its names and its star's, as [Names#key] gives them
public record CatalogPlanet(
        String slug,
        @JsonUnwrapped Score score,
        String source,
        @JsonIgnore List<PlanetRecord> records,
        @JsonIgnore String searchKey) {

    public String name() {
        return score.name();
    }

    @JsonProperty
    public Listing listing() {
        return records.getFirst().listing();
    }

    @JsonProperty
    public List<String> otherNames() {
        return records.stream()
                .flatMap(Names::of)
                .filter(name -> !name.equals(name()))
                .distinct()
                .toList();
    }

    public @Nullable Double number(Quantity quantity) {
        return score.parameters().number(quantity);
    }

    /// Of its page.
    public String url() {
        return "/planets/" + URLEncoder.encode(slug, StandardCharsets.UTF_8);
    }

    /// Of its star's page; null where the source names no star.
    public @Nullable String systemUrl() {
        return listing().starName() instanceof String star
                ? "/systems/" + URLEncoder.encode(Names.slug(star), StandardCharsets.UTF_8)
                : null;
    }
}
