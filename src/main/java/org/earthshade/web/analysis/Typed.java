package org.earthshade.web.analysis;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// Values as people type them into a form.
final class Typed {
    private Typed() {}

    /// Null if the field is blank. A decimal comma is read as one, unless it could separate thousands.
    static @Nullable Double number(String what, @Nullable String text) {
        if (text == null || text.isBlank()) return null;
        String number = text.strip().replace('−', '-');
        if (number.matches("[1-9]\\d{0,2},\\d{3}")) {
            throw new InputException("%s, \"%s\", could be %s or %s. Type one of those."
                    .formatted(what, number, number.replace(",", ""), number.replace(',', '.')));
        }
        if (!number.matches("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d{1,2})?") || number.length() > 40) {
            throw new InputException("%s must be a number, but is \"%s\".".formatted(what, number));
        }
        return Double.valueOf(number.replace(',', '.'));
    }

    /// Null if the field is blank.
    static <E extends Enum<E>> @Nullable E choice(String what, @Nullable String text, E[] choices) {
        if (text == null || text.isBlank()) return null;
        return Arrays.stream(choices)
                .filter(choice -> key(choice).equalsIgnoreCase(text.strip()))
                .findAny()
                .orElseThrow(() -> new InputException("%s must be one of: %s."
                        .formatted(what, Arrays.stream(choices).map(Typed::key).collect(Collectors.joining(", ")))));
    }

    static String key(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static @Nullable Double foldPeriodDays(@Nullable String text) {
        Double days = number("The period", text);
        if (days != null && days < AnalysisOptions.SHORTEST_PERIOD_DAYS) {
            throw new InputException("The period must be at least " + AnalysisOptions.SHORTEST_PERIOD_DAYS + " days.");
        }
        return days;
    }
}
