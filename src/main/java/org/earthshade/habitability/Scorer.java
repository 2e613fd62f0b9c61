package org.earthshade.habitability;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.earthshade.habitability.Score.ThermalProbabilities;
import org.earthshade.model.Models;
import org.earthshade.model.OnnxModel;
import org.jspecify.annotations.Nullable;

/// Scores planets with the formulas and the trained models. The models load on first use.
public final class Scorer {
    public static final String CLASS_MODEL = "cdhs-classes";
    public static final List<String> CLASS_INPUTS = List.of("cdhsCrs");
    public static final int LEAGUE_CLASS = 6;
    /// Rows given to a model at once: enough to hide the call's cost, few enough to stay in cache.
    private static final int BATCH = 512;

    private Scorer() {}

    private static final class Trained {
        static final OnnxModel CLASSES = Models.load(CLASS_MODEL, CLASS_INPUTS);
        static final OnnxModel TREES = Models.load(ThermalTrees.MODEL, ThermalTrees.INPUTS);
    }

    private static final class Rules {
        static final TemperatureRules TEMPERATURE = Models.json(TemperatureRules.FILE, TemperatureRules.class);
    }

    public static Score score(PlanetRecord planet, Derivation derivation) {
        return scoreBatch(List.of(planet), derivation).getFirst();
    }

    /// One score for each planet, in order. They are made as they are taken, so a long table needs little memory.
    public static Stream<Score> stream(List<PlanetRecord> planets, Derivation derivation) {
        int cores = Runtime.getRuntime().availableProcessors();
        return planets.stream()
                .gather(Gatherers.windowFixed(BATCH))
                .gather(Gatherers.mapConcurrent(cores, batch -> scoreBatch(batch, derivation)))
                .flatMap(List::stream);
    }

    private static List<Score> scoreBatch(List<PlanetRecord> planets, Derivation derivation) {
        List<Parameters> completed = planets.stream()
                .map(planet -> complete(planet.given(), derivation))
                .toList();
        List<Habitability> formulas = completed.stream().map(Habitability::of).toList();
        List<float @Nullable []> votes = runWhereKnown(
                Trained.CLASSES, formulas.stream().map(Scorer::classFeatures).toList());
        List<float @Nullable []> thermal = runWhereKnown(
                Trained.TREES, completed.stream().map(ThermalTrees::features).toList());
        var scores = new ArrayList<Score>(planets.size());
        for (int i = 0; i < planets.size(); i++) {
            float[] shares = thermal.get(i);
            scores.add(new Score(
                    planets.get(i).name(),
                    completed.get(i),
                    formulas.get(i),
                    habitabilityClass(formulas.get(i), votes.get(i)),
                    shares == null ? null : ThermalTrees.CLASSES.get(largest(shares)),
                    shares == null ? null : new ThermalProbabilities(shares[0], shares[1], shares[2])));
        }
        return scores;
    }

    private static Parameters complete(Parameters given, Derivation derivation) {
        Parameters derived = derivation.complete(given);
        return derived.has(Quantity.SURFACE_TEMPERATURE) ? derived : Rules.TEMPERATURE.impute(derived);
    }

    private static float @Nullable [] classFeatures(Habitability planet) {
        return planet.cdhsCrs() instanceof Double score ? new float[] {score.floatValue()} : null;
    }

    private static @Nullable Integer habitabilityClass(Habitability planet, float @Nullable [] votes) {
        if (votes == null) return null;
        return Boolean.TRUE.equals(planet.earthLeague()) ? LEAGUE_CLASS : 1 + largest(votes);
    }

    private static List<float @Nullable []> runWhereKnown(OnnxModel model, List<float @Nullable []> rows) {
        float[][] outputs = model.run(rows.stream().filter(Objects::nonNull).toArray(float[][]::new));
        var aligned = new ArrayList<float @Nullable []>(rows.size());
        int next = 0;
        for (float[] row : rows) aligned.add(row == null ? null : outputs[next++]);
        return aligned;
    }

    private static int largest(float[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            if (values[i] > values[best]) best = i;
        }
        return best;
    }
}
