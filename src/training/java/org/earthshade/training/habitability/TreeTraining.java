package org.earthshade.training.habitability;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.ThermalClass;
import org.earthshade.habitability.ThermalTrees;
import org.earthshade.model.ModelCard;
import org.earthshade.model.ModelCard.Metric;
import org.earthshade.model.Models;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.habitability.PhlCatalog.Entry;
import org.jspecify.annotations.Nullable;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.classification.Label;
import picocli.CommandLine.Command;

@Command(name = ThermalTrees.MODEL, description = "The boosted trees that give a planet's thermal class.")
public final class TreeTraining implements Callable<Integer> {
    static final List<String> CLASSES =
            ThermalTrees.CLASSES.stream().map(ThermalClass::label).toList();
    private static final int REPEATS = 5;
    private static final int FIRST_LATER_YEAR = 2018;

    /// How a planet is shown to the trees; null where it cannot be.
    @FunctionalInterface
    interface View {
        @Nullable
        Example<Label> of(Entry entry);
    }

    @Override
    public Integer call() throws IOException {
        List<Entry> planets = inClasses(PhlCatalog.read(PhlCatalog.OF_THE_PAPER).entries());
        Model<Label> model = train(planets, TreeTraining::served);
        byte[] onnx = OnnxExport.trees(model, ThermalTrees.INPUTS, CLASSES);
        Tally folds = crossValidate(planets, TreeTraining::served);
        String method = "Stratified 5-fold cross-validation on the whole catalog, 5 repeats, pooled.";
        ModelFiles.write(
                onnx,
                new ModelCard(
                        ThermalTrees.MODEL,
                        "The probabilities that a planet is non-habitable, a psychroplanet or a mesoplanet.",
                        Models.sha256(onnx),
                        planets.size()
                                + " planets of the PHL Exoplanets Catalog of May 2017 (PHL @ UPR Arecibo), with its classes.",
                        "XGBoost through Tribuo: 50 rounds, depth 3, rate 0.3, rows weighted by the square root of their class's rarity.",
                        Learning.SEED,
                        ModelFiles.commit(),
                        ThermalTrees.INPUTS,
                        CLASSES,
                        List.of(
                                new Metric("F1, habitable or not", folds.habitableF1(), method),
                                new Metric("F1, psychroplanet", folds.f1(ThermalClass.PSYCHROPLANET), method),
                                new Metric("F1, mesoplanet", folds.f1(ThermalClass.MESOPLANET), method),
                                new Metric(
                                        "F1, habitable or not, later planets",
                                        test(new Tally(), model, laterPlanets(), TreeTraining::served)
                                                .habitableF1(),
                                        "Planets found from 2018, as PHL classed them in 2022; few are habitable, so it is noisy.")),
                        List.of(
                                "The classes are a formula of PHL's, which the trees imitate: they are no evidence of habitability.",
                                "The derived inputs use relations recovered from the same catalog, which flatters cross-validation.",
                                "Two sets of derived inputs and three leaf sizes were tried on the same folds.",
                                "It cannot say hypopsychroplanet or thermoplanet.")));
        System.out.printf("Wrote %s: F1 %.3f for habitable or not.%n", ThermalTrees.MODEL, folds.habitableF1());
        return 0;
    }

    static List<Entry> inClasses(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> ThermalTrees.CLASSES.contains(entry.thermalClass()))
                .toList();
    }

    static List<Entry> laterPlanets() {
        return inClasses(PhlCatalog.read(PhlCatalog.LATER).entries().stream()
                .filter(entry -> entry.number("P_YEAR") >= FIRST_LATER_YEAR)
                .toList());
    }

    /// What a user would have: never the catalog's temperature, density or classes.
    static Parameters asUsersKnowIt(Entry entry, Derivation derivation) {
        return entry.from(
                derivation,
                Quantity.RADIUS,
                Quantity.MASS,
                Quantity.FLUX,
                Quantity.PERIOD,
                Quantity.AXIS,
                Quantity.STAR_TEFF,
                Quantity.STAR_RADIUS,
                Quantity.STAR_MASS);
    }

    static @Nullable Example<Label> served(Entry entry) {
        float[] features = ThermalTrees.features(asUsersKnowIt(entry, Derivation.DEFAULT));
        return features == null ? null : Learning.example(entry.thermalClass().label(), ThermalTrees.INPUTS, features);
    }

    /// The square root weighs the rare classes up without the false alarms of a fully balanced set.
    static Model<Label> train(List<Entry> planets, View view) {
        var examples = new ArrayList<Example<Label>>();
        for (Entry planet : planets) {
            if (view.of(planet) instanceof Example<Label> example) examples.add(example);
        }
        Map<String, List<Example<Label>>> byClass = examples.stream().collect(Collectors.groupingBy(Learning::label));
        for (List<Example<Label>> members : byClass.values()) {
            float weight = (float) Math.sqrt((double) examples.size() / byClass.size() / members.size());
            members.forEach(example -> example.setWeight(weight));
        }
        return Learning.train(Learning.trees(50, 3, 0.3), examples);
    }

    static Tally crossValidate(List<Entry> planets, View view) {
        var tally = new Tally();
        Learning.crossValidate(
                planets,
                entry -> entry.thermalClass().label(),
                REPEATS,
                (training, held) -> test(tally, train(training, view), held, view));
        return tally;
    }

    /// A planet that the trees cannot be asked about counts as called non-habitable.
    static Tally test(Tally tally, Model<Label> model, List<Entry> planets, View view) {
        var examples = new ArrayList<Example<Label>>();
        for (Entry planet : planets) {
            if (view.of(planet) instanceof Example<Label> example) examples.add(example);
            else tally.add(planet.thermalClass(), ThermalClass.NON_HABITABLE);
        }
        tally.test(model, examples);
        return tally;
    }
}
