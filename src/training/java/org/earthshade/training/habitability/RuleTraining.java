package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.earthshade.astro.Robust;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Evaluation.Row;
import org.earthshade.habitability.Evaluation.Section;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.TemperatureRules;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.habitability.PhlCatalog.Entry;
import picocli.CommandLine.Command;

@Command(name = "temperature-rules", description = "The association rules that guess a missing temperature.")
public final class RuleTraining implements Runnable {

    @Override
    public void run() {
        TemperatureRules rules = Apriori.mine(given(rocky(PhlCatalog.read(PhlCatalog.OF_THE_PAPER))));
        ModelFiles.writeJson(TemperatureRules.FILE, rules);
        System.out.println("Wrote " + rules.rules().size() + " rules to " + TemperatureRules.FILE + ".");
    }

    static Section evaluate(PhlCatalog catalog) {
        List<Entry> planets = rocky(catalog);
        var rows = new ArrayList<Row>();
        rows.add(error("The column's mean", planets, training -> {
            double mean = Arrays.stream(temperatures(training)).average().orElseThrow();
            return _ -> mean;
        }));
        rows.add(error("Association rules, or else the median", planets, training -> {
            TemperatureRules rules = Apriori.mine(given(training));
            double median = Robust.median(temperatures(training));
            return entry ->
                    Objects.requireNonNullElse(rules.guessK(entry.planet().given()), median);
        }));
        rows.add(error(
                "Physics, from the period and the star",
                planets,
                _ -> entry -> entry.from(
                                Derivation.PAPER,
                                Quantity.RADIUS,
                                Quantity.MASS,
                                Quantity.PERIOD,
                                Quantity.STAR_TEFF,
                                Quantity.STAR_RADIUS,
                                Quantity.STAR_MASS)
                        .orNaN(Quantity.SURFACE_TEMPERATURE)));
        return new Section(
                "Filling in a missing temperature",
                "Five-fold cross-validation on the rocky-iron planets of the 2017 catalog, against its own modelled"
                        + " temperature. Physics is far better, so rules are used only where it has no answer.",
                List.of("Method", "Mean error (K)", "Planets"),
                0,
                rows);
    }

    private static Row error(String label, List<Entry> planets, Function<List<Entry>, ToDoubleFunction<Entry>> learn) {
        var errors = new DoubleSummaryStatistics();
        Learning.crossValidate(planets, _ -> "", 1, (training, held) -> {
            ToDoubleFunction<Entry> guess = learn.apply(training);
            held.stream()
                    .mapToDouble(entry -> Math.abs(guess.applyAsDouble(entry) - entry.number("P. Ts Mean")))
                    .filter(Double::isFinite)
                    .forEach(errors);
        });
        return Row.of(label, errors.getAverage(), errors.getCount());
    }

    private static List<Entry> rocky(PhlCatalog catalog) {
        return catalog.entries().stream()
                .filter(entry -> entry.text("P. Composition Class").equals("rocky-iron"))
                .filter(entry -> entry.planet().given().has(Quantity.SURFACE_TEMPERATURE))
                .toList();
    }

    private static List<Parameters> given(List<Entry> entries) {
        return entries.stream().map(entry -> entry.planet().given()).toList();
    }

    private static double[] temperatures(List<Entry> entries) {
        return Apriori.known(given(entries), Quantity.SURFACE_TEMPERATURE);
    }
}
