package org.earthshade.web.planet;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.earthshade.astro.Measured;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Digits;
import org.earthshade.habitability.Dossier;
import org.earthshade.habitability.Habitability;
import org.earthshade.habitability.LeagueCondition;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.ThermalClass;
import org.earthshade.habitability.Value;
import org.earthshade.web.site.Numbers;
import org.jspecify.annotations.Nullable;

/// One scored planet, as the form and a known planet's page show it.
public record PlanetView(Dossier dossier, @Nullable ZoneDrawing drawing) {

    /// @param mark with `tone`, says whether it is met
    public record Condition(String label, String mark, String tone) {}

    public record Input(String label, String amount, String unit, String origin, boolean estimated) {}

    public record Share(String label, float probability) {}

    static PlanetView of(PlanetRecord planet, Derivation derivation) {
        Dossier dossier = Dossier.of(planet, derivation);
        return new PlanetView(
                dossier, ZoneDrawing.of(planet.name(), dossier.score().parameters()));
    }

    public Score score() {
        return dossier.score();
    }

    public Habitability verdict() {
        return score().habitability();
    }

    public List<Condition> conditions() {
        return Stream.of(LeagueCondition.values())
                .map(condition -> {
                    Boolean met = condition.test(planet(), CobbDouglas.CRS);
                    if (met == null) return new Condition(condition.label(), "unknown", "");
                    return new Condition(condition.label(), met ? "yes" : "no", met ? "good" : "bad");
                })
                .toList();
    }

    public List<Share> shares() {
        if (!(score().thermalProbabilities() instanceof Score.ThermalProbabilities trees)) return List.of();
        return List.of(
                new Share("Mesoplanet, 0 to 50 °C", trees.mesoplanet()),
                new Share("Psychroplanet, −50 to 0 °C", trees.psychroplanet()),
                new Share("Non-habitable", trees.nonHabitable()));
    }

    public String agreement() {
        if (!(score().methodsAgree() instanceof Boolean agree)) {
            return "Too little is known to compare the two methods.";
        }
        if (agree) {
            return score().inLeague()
                    ? "Both methods call it potentially habitable."
                    : "Neither method calls it potentially habitable.";
        }
        if (!score().inLeague()) {
            return "The methods disagree: the trees call it potentially habitable, but it fails a condition of the League.";
        }
        return "The methods disagree: it is in the League, but the trees call it non-habitable."
                + (verdict().thermalClassByRule() == ThermalClass.HYPOPSYCHROPLANET
                        ? " They know no class this cold."
                        : "");
    }

    public List<Input> inputs() {
        return planet().asMap().entrySet().stream()
                .map(entry -> input(entry.getKey(), entry.getValue()))
                .toList();
    }

    public List<String> notes() {
        return Stream.concat(verdict().unknown().stream(), verdict().cautions().stream())
                .toList();
    }

    private Parameters planet() {
        return score().parameters();
    }

    private static Input input(Quantity quantity, Value value) {
        String amount = Digits.of(value.value(), value.origin().isEstimate() ? 3 : 5);
        if (value.errorAbove() instanceof Double above && above > 0) {
            double below = Objects.requireNonNullElse(value.errorBelow(), above);
            amount = Numbers.measured(new Measured(value.value(), value.value() - below, value.value() + above));
        }
        return new Input(
                Formats.capitalised(quantity.label()),
                amount,
                quantity.unit(),
                value.origin().description(),
                value.origin().isEstimate());
    }
}
