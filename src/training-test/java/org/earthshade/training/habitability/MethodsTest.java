package org.earthshade.training.habitability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.earthshade.PublicData;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.TemperatureRules;
import org.earthshade.habitability.ThermalTrees;
import org.earthshade.model.Models;
import org.earthshade.model.OnnxModel;
import org.earthshade.training.habitability.ElasticityFit.Returns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tribuo.Example;
import org.tribuo.classification.Label;

class MethodsTest {
    private final Random random = new Random(1);

    @Test
    void gradientAscentReachesTheExactOptimum() {
        for (int trial = 0; trial < 200; trial++) {
            double[] inputs =
                    random.doubles(2 + trial % 8, 0.2, trial % 3 == 0 ? 1 : 4).toArray();
            assertThat(GradientAscent.maximum(inputs, 1, true, random))
                    .isCloseTo(CobbDouglas.CRS.optimum(inputs).value(), within(1e-9));
            assertThat(GradientAscent.maximum(inputs, 0.9, false, random))
                    .isCloseTo(CobbDouglas.DRS.optimum(inputs).value(), within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({"CRS, 0.9", "DRS, 0.8", "IRS, 1.8"})
    void bothFitsRecoverThePapersElasticities(Returns returns, double alpha) {
        List<double[]> planets = largerThanDense();
        var fit = new ElasticityFit(
                planets,
                planets.stream()
                        .mapToDouble(pair ->
                                GradientAscent.maximum(pair, returns.largestSum, returns == Returns.CRS, random))
                        .toArray());
        for (var found : List.of(fit.leastSquares(), fit.constrained(returns))) {
            assertThat(new double[] {found.alpha(), found.beta()})
                    .containsExactly(new double[] {alpha, 0.1}, within(1e-6));
        }
    }

    @Test
    void constraintsBindWhereLeastSquaresWouldLeaveThem() {
        List<double[]> planets = largerThanDense();
        var fit = new ElasticityFit(
                planets,
                planets.stream()
                        .mapToDouble(pair -> 3 * Math.pow(pair[0], 1.5) / pair[1])
                        .toArray());
        assertThat(fit.leastSquares().beta()).isCloseTo(-1, within(1e-9));
        assertThat(fit.constrained(Returns.DRS).alpha()).isCloseTo(0.8, within(1e-9));
        assertThat(fit.constrained(Returns.DRS).beta()).isCloseTo(0.1, within(1e-9));
    }

    @Test
    void exportedTreesGiveTribuosProbabilitiesEvenWithGaps() throws IOException {
        // Neither list is in Tribuo's own, alphabetical order.
        List<String> inputs = List.of("z", "a", "m");
        List<String> classes = List.of("warm", "cold", "hot");
        var rows = new ArrayList<float[]>();
        var examples = new ArrayList<Example<Label>>();
        for (int i = 0; i < 400; i++) {
            float[] row = {random.nextFloat(), random.nextFloat(), random.nextFloat()};
            String label = classes.get((int) (1.5 * (row[0] + row[1] * row[2])));
            if (i % 10 == 0) row[i % 3] = Float.NaN;
            rows.add(row);
            examples.add(Learning.example(label, inputs, row));
        }
        var trees = Learning.train(Learning.trees(20, 3, 0.3), examples.subList(0, 300));
        try (var onnx = new OnnxModel(OnnxExport.trees(trees, inputs, classes))) {
            float[][] served = onnx.run(rows.toArray(float[][]::new));
            for (int i = 0; i < served.length; i++) {
                var trained = trees.predict(examples.get(i)).getOutputScores();
                for (int k = 0; k < classes.size(); k++) {
                    assertThat((double) served[i][k])
                            .isCloseTo(trained.get(classes.get(k)).getScore(), within(1e-5));
                }
            }
        }
    }

    @Test
    void exportedNeighboursVoteAsTribuosDo() throws IOException {
        List<Example<Label>> examples = random.doubles(200, 0.5, 3)
                .mapToObj(score -> ClassTraining.example(random.nextInt(1, 6), score))
                .toList();
        var neighbours = Learning.train(Learning.nearest(7), examples);
        try (var onnx = new OnnxModel(OnnxExport.nearest(examples, 7, ClassTraining.CLASSES))) {
            for (double score : random.doubles(100, 0.1, 4).toArray()) {
                float[] shares = onnx.run(new float[] {(float) score})[0];
                neighbours
                        .predict(ClassTraining.example(1, score))
                        .getOutputScores()
                        .forEach((label, votes) -> assertThat((double) shares[Integer.parseInt(label) - 1])
                                .isCloseTo(votes.getScore(), within(1e-6)));
            }
        }
    }

    @Test
    void theShippedTreesAreWhatTheRecipeMakes() {
        PublicData.path("catalogs");
        var planets =
                TreeTraining.inClasses(PhlCatalog.read(PhlCatalog.OF_THE_PAPER).entries());
        var trees = TreeTraining.train(planets, TreeTraining::served);
        try (var shipped = Models.load(ThermalTrees.MODEL, ThermalTrees.INPUTS)) {
            for (float radius = 0.5f; radius < 4; radius += 0.3f) {
                float[] row = {radius, 0.2f, 200 + 40 * radius};
                var trained = trees.predict(Learning.example("", ThermalTrees.INPUTS, row))
                        .getOutputScores();
                assertThat((double) shipped.run(row)[0][0])
                        .isCloseTo(trained.get("non-habitable").getScore(), within(1e-3));
            }
        }
    }

    @Test
    void aprioriFindsARuleThatHoldsAndNoneWhereThereIsNone() {
        TemperatureRules lawful = Apriori.mine(random.doubles(1000, 1, 100)
                .mapToObj(period -> planet(period, 2000 / period))
                .toList());
        assertThat(lawful.guessK(planet(90, 1))).isCloseTo(2000 / 90.0, within(3.0));
        assertThat(lawful.rules().getFirst().confidence()).isEqualTo(1);
        assertThat(Apriori.mine(random.doubles(1000, 1, 100)
                                .mapToObj(period -> planet(period, random.nextDouble(200, 900)))
                                .toList())
                        .rules())
                .isEmpty();
    }

    private static Parameters planet(double periodDays, double surfaceK) {
        return Parameters.builder()
                .given(Quantity.PERIOD, periodDays)
                .given(Quantity.SURFACE_TEMPERATURE, surfaceK)
                .given(Quantity.STAR_TEFF, 5000.0)
                .build();
    }

    private List<double[]> largerThanDense() {
        return Stream.generate(() -> new double[] {random.nextDouble(1.5, 3), random.nextDouble(0.5, 1.4)})
                .limit(60)
                .toList();
    }
}
