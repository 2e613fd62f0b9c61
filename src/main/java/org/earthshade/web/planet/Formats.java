package org.earthshade.web.planet;

import io.quarkus.qute.TemplateExtension;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;
import org.earthshade.catalog.CatalogPlanet;
import org.earthshade.catalog.Source;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Digits;
import org.earthshade.habitability.Dossier;
import org.earthshade.habitability.Evaluation;
import org.earthshade.habitability.Habitability;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.TemperatureRules;
import org.earthshade.habitability.Value;
import org.earthshade.habitability.reading.PlanetTable.BadRow;

/// Scores as templates show them, such as `{score.cell('RADIUS')}`. The science packages know no framework, so the
/// types that they write as JSON are declared here for a native image.
@TemplateExtension
@RegisterForReflection(
        targets = {
            Dossier.class,
            CatalogPlanet.class,
            Source.class,
            BadRow.class,
            CobbDouglas.Optima.class,
            TemperatureRules.class,
            Evaluation.class
        },
        registerFullHierarchy = true)
final class Formats {
    private Formats() {}

    /// A tilde marks an estimate.
    static String cell(Score score, String quantity) {
        if (!(score.parameters().get(Quantity.valueOf(quantity)) instanceof Value value)) return "–";
        String mark = switch (value.origin()) {
            case GIVEN -> "";
            case MINIMUM -> "≥";
            case UPPER_LIMIT -> "≤";
            default -> "~";
        };
        return mark + Digits.of(value.value(), value.value() < 1000 ? 3 : 4);
    }

    /// The stylesheet's name for how good the news is.
    static String tone(Habitability verdict) {
        if (verdict.earthLeague() == null) return "warn";
        return verdict.earthLeague() ? "good" : "";
    }

    static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
