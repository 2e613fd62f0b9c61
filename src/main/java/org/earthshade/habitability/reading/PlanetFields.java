package org.earthshade.habitability.reading;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Value;
import org.earthshade.habitability.reading.PlainName.Part;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// One planet from named values: a form, a JSON object or a command's options. The names are those of a plain table.
public record PlanetFields(PlanetRecord planet, Derivation derivation) {
    public static final String NAME = "name";
    public static final String UNITS = "units";
    public static final String RELATIONS = "relations";
    private static final int LONGEST_FIELD = 40;

    /// Which relations fill in a missing mass, radius or temperature.
    public enum Relations {
        CURRENT,
        PAPER;

        public Derivation derivation() {
            return this == PAPER ? Derivation.PAPER : Derivation.DEFAULT;
        }
    }

    /// Blank values count as not given.
    public static PlanetFields parse(Map<String, String> fields) {
        var rest = new HashMap<>(fields);
        rest.values().removeIf(String::isBlank);
        String name = ListingColumns.tidy(Objects.requireNonNullElse(rest.remove(NAME), "Your planet"));
        SizeUnits units = choice(UNITS, rest.remove(UNITS), SizeUnits.EARTH);
        Relations relations = choice(RELATIONS, rest.remove(RELATIONS), Relations.CURRENT);

        var values = new EnumMap<Quantity, Double>(Quantity.class);
        var errors = new EnumMap<Quantity, Double>(Quantity.class);
        var stated = new EnumMap<Quantity, Unit>(Quantity.class);
        rest.forEach((field, text) -> {
            PlainName meaning = meaningOf(field);
            Quantity quantity = meaning.quantity();
            if ((meaning.part() == Part.VALUE ? values : errors).put(quantity, number(quantity.label(), text))
                    != null) {
                throw new InputException("The " + quantity.label() + " is given twice.");
            }
            if (meaning.unit() != null && meaning.part() == Part.VALUE) stated.put(quantity, meaning.unit());
        });
        if (values.isEmpty()) throw new InputException("Give at least the planet's radius or mass.");

        var given = Parameters.builder();
        values.forEach((quantity, value) -> given.put(
                quantity,
                stated.getOrDefault(quantity, units.unitOf(quantity))
                        .convert(Value.given(value, errors.get(quantity)))));
        return new PlanetFields(PlanetRecord.of(name, given.build()), relations.derivation());
    }

    /// The constant of this name, in any case; `usual` if there is no name.
    public static <E extends Enum<E>> E choice(String field, @Nullable String text, E usual) {
        if (text == null || text.isBlank()) return usual;
        E[] choices = usual.getDeclaringClass().getEnumConstants();
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(text.strip())) return choice;
        }
        throw new InputException(Stream.of(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", ", "The field " + field + " must be one of: ", ".")));
    }

    private static PlainName meaningOf(String field) {
        if (field.length() <= LONGEST_FIELD && PlainName.of(field) instanceof PlainName meaning) return meaning;
        throw new InputException(
                "\"%.40s\" is not a known field. The fields are %s, each with an optional Error after it."
                        .formatted(
                                field,
                                Stream.of(Quantity.values())
                                        .map(Quantity::field)
                                        .collect(Collectors.joining(", "))));
    }

    /// A comma is refused: alone, "5,772" could be either of two numbers.
    public static double number(String what, String text) {
        try {
            if (text.length() <= LONGEST_FIELD) {
                return new BigDecimal(text.strip().replace('−', '-')).doubleValue();
            }
            throw new InputException("The " + what + " has too many digits.");
        } catch (NumberFormatException e) {
            throw new InputException("The %s must be a number such as 1.25, but is \"%s\".".formatted(what, text), e);
        }
    }
}
