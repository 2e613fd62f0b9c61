package org.earthshade.web.planet;

import jakarta.ws.rs.core.UriInfo;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.earthshade.habitability.Digits;
import org.earthshade.habitability.Origin;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.reading.PlanetFields;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// The planet form's state, which is all in its address, with the result or the reason that there is none.
public record ScoreForm(
        Map<String, String> values,
        @Nullable PlanetView planet,
        @Nullable String error) {
    private static final String ERROR = "Error";
    private static final Set<String> CHOICES = Set.of(PlanetFields.NAME, PlanetFields.UNITS, PlanetFields.RELATIONS);
    private static final List<Quantity> BODY = List.of(Quantity.RADIUS, Quantity.MASS);
    private static final List<Quantity> ORBIT = List.of(Quantity.FLUX, Quantity.PERIOD, Quantity.AXIS);
    private static final List<Quantity> STAR = List.of(Quantity.STAR_TEFF, Quantity.STAR_RADIUS, Quantity.STAR_MASS);
    private static final List<Quantity> MORE = Stream.of(Quantity.values())
            .filter(quantity -> Stream.of(BODY, ORBIT, STAR).noneMatch(group -> group.contains(quantity)))
            .toList();

    /// @param hasError whether an error of this quantity changes anything
    public record Field(String name, String label, String unit, String value, boolean hasError, String error) {}

    /// A link may carry other parameters, such as a mailing's tags; only the form's own are read.
    static ScoreForm of(UriInfo address) {
        var values = new LinkedHashMap<String, String>();
        Stream.concat(
                        CHOICES.stream().sorted(),
                        Stream.of(Quantity.values()).flatMap(each -> Stream.of(each.field(), each.field() + ERROR)))
                .forEach(field -> {
                    String value = address.getQueryParameters().getFirst(field);
                    if (value != null && !value.isBlank()) values.put(field, value);
                });
        if (values.keySet().stream().allMatch(field -> CHOICES.contains(field) || field.endsWith(ERROR))) {
            return new ScoreForm(values, null, null);
        }
        try {
            PlanetFields fields = PlanetFields.parse(values);
            return new ScoreForm(values, PlanetView.of(fields.planet(), fields.derivation()), null);
        } catch (InputException bad) {
            return new ScoreForm(values, null, bad.getMessage());
        }
    }

    /// The form, filled in with what was measured of a planet, so that the rest follows whatever is changed.
    static String urlOf(PlanetRecord planet) {
        var values = new LinkedHashMap<String, String>();
        values.put(PlanetFields.NAME, planet.name());
        planet.given().asMap().forEach((quantity, value) -> {
            boolean needed = quantity == Quantity.RADIUS && !planet.given().has(Quantity.MASS);
            if (value.origin() != Origin.GIVEN && value.origin() != Origin.MINIMUM && !needed) return;
            values.put(quantity.field(), Digits.of(value.value(), 7));
            if (value.errorAbove() instanceof Double above && value.errorBelow() instanceof Double below) {
                values.put(quantity.field() + ERROR, Digits.of((above + below) / 2, 3));
            }
        });
        return "/score" + query(values);
    }

    static String query(Map<String, String> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + URLEncoder.encode(entry.getValue(), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&", values.isEmpty() ? "" : "?", ""));
    }

    String url() {
        return "/score" + query(values);
    }

    public String value(String field) {
        return values.getOrDefault(field, "");
    }

    public List<Field> body() {
        return fields(BODY);
    }

    public List<Field> orbit() {
        return fields(ORBIT);
    }

    public List<Field> star() {
        return fields(STAR);
    }

    public List<Field> more() {
        return fields(MORE);
    }

    public boolean usesMore() {
        return value(PlanetFields.RELATIONS).equals("paper")
                || MORE.stream().anyMatch(each -> values.containsKey(each.field()));
    }

    private List<Field> fields(List<Quantity> quantities) {
        return quantities.stream()
                .map(each -> new Field(
                        each.field(),
                        Formats.capitalised(STAR.contains(each) ? each.label().replace("star's ", "") : each.label()),
                        BODY.contains(each)
                                ? ""
                                : each.unit()
                                        .replaceFirst("^Earth .*", "Earth = 1")
                                        .replaceFirst("^solar .*", "Sun = 1"),
                        value(each.field()),
                        each.isPositive(),
                        value(each.field() + ERROR)))
                .toList();
    }
}
