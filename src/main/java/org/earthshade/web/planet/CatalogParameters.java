package org.earthshade.web.planet;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.earthshade.catalog.CatalogQuery;
import org.earthshade.catalog.CatalogQuery.Show;
import org.earthshade.catalog.CatalogQuery.Status;
import org.earthshade.catalog.Sort;
import org.earthshade.habitability.reading.PlanetFields;
import org.earthshade.input.InputException;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/// The catalog's state as an address holds it, for the pages and the API alike. A form sends its empty fields too, so
/// all are text.
public record CatalogParameters(
        @RestQuery @Nullable String q,
        @RestQuery @Nullable String show,
        @RestQuery @Nullable String status,
        @RestQuery @Nullable String minRadius,
        @RestQuery @Nullable String maxRadius,
        @RestQuery @Nullable String maxDistance,
        @RestQuery @Nullable String sort,
        @RestQuery @Nullable String order,
        @RestQuery @Nullable String page,
        @RestQuery @Nullable String size) {
    private static final int USUAL_SIZE = 50;
    private static final int LARGEST_SIZE = 1000;

    private enum Order {
        ASC,
        DESC
    }

    CatalogQuery query() {
        return new CatalogQuery(
                Objects.requireNonNullElse(q, ""),
                PlanetFields.choice("show", show, Show.ALL),
                PlanetFields.choice("status", status, Status.ANY),
                number("minRadius", minRadius),
                number("maxRadius", maxRadius),
                number("maxDistance", maxDistance),
                PlanetFields.choice("sort", sort, Sort.RANK),
                PlanetFields.choice("order", order, Order.ASC) == Order.DESC);
    }

    /// From 1.
    int pageNumber() {
        return whole("page", page, 1, Integer.MAX_VALUE);
    }

    int pageSize() {
        return whole("size", size, USUAL_SIZE, LARGEST_SIZE);
    }

    /// The League's page: the confirmed members, or the candidates, a hundred at a time.
    CatalogParameters ofLeague() {
        String standing = query().status() == Status.CANDIDATE ? "candidate" : "confirmed";
        return new CatalogParameters(null, "league", standing, null, null, null, sort, order, page, "100");
    }

    /// Everything but the page, in a new map.
    Map<String, String> state() {
        var state = new LinkedHashMap<String, String>();
        String[] names = {"q", "show", "status", "minRadius", "maxRadius", "maxDistance", "sort", "order", "size"};
        @Nullable String[] values = {q, show, status, minRadius, maxRadius, maxDistance, sort, order, size};
        for (int i = 0; i < names.length; i++) {
            if (values[i] instanceof String value && !value.isBlank()) state.put(names[i], value);
        }
        return state;
    }

    private static @Nullable Double number(String field, @Nullable String text) {
        return text == null || text.isBlank() ? null : PlanetFields.number("field " + field, text);
    }

    private static int whole(String field, @Nullable String text, int usual, int most) {
        double value = Objects.requireNonNullElse(number(field, text), (double) usual);
        if (value >= 1 && value <= most && value == Math.rint(value)) return (int) value;
        throw new InputException("The field %s must be a whole number from 1 to %d.".formatted(field, most));
    }
}
