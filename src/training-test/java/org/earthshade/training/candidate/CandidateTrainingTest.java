package org.earthshade.training.candidate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.model.OnnxModel;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Schedule;
import org.earthshade.training.candidate.Examples.Example;
import org.earthshade.vetting.Verdict;
import org.junit.jupiter.api.Test;

class CandidateTrainingTest {
    private static final List<Example> EXAMPLES = IntStream.range(0, 60)
            .mapToObj(index -> Examples.of(scene(index), index))
            .flatMap(List::stream)
            .toList();

    @Test
    void signalsAreLabelledByTheBodiesThatWereInjected() {
        for (int kind = 0; kind < Verdict.values().length; kind++) {
            Verdict injected = Verdict.values()[kind];
            var labels = EXAMPLES.stream()
                    .filter(e -> Verdict.values()[e.scene() % 3] == injected)
                    .map(Example::label)
                    .toList();
            assertThat(labels).filteredOn(label -> label == injected).hasSizeGreaterThan(10);
            assertThat(labels).isSubsetOf(injected, Verdict.FALSE_ALARM);
        }
    }

    @Test
    void theOnnxFileGivesTheTrainersProbabilities() {
        Committee network = Committee.train(EXAMPLES, 400, 1);
        float[] trainers = network.predict(EXAMPLES);
        try (var model = new OnnxModel(network.toOnnx())) {
            float[][] served =
                    model.run(EXAMPLES.stream().map(Example::features).toArray(float[][]::new));
            for (int i = 0; i < served.length; i++) {
                assertThat(served[i]).containsExactly(Arrays.copyOfRange(trainers, 3 * i, 3 * i + 3), within(1e-5f));
                assertThat(served[i][EXAMPLES.get(i).label().ordinal()]).isGreaterThan(0.5f);
            }
        }
    }

    /// Planets, a binary and nothing, in turn.
    private static Scene scene(int index) {
        var draws = new Draws(index);
        var random = new RandomBodies(
                new Canvas(Schedule.tess(1, 30).blank(0), draws)
                        .whiteNoise(2e-4)
                        .curve(),
                draws);
        if (index % 3 == 0) random.addPlanets();
        if (index % 3 == 1) random.addBinary();
        return new Scene(
                random.curve(), random.headerStar(), AnalysisOptions.DEFAULTS, random.bodies, Scenes.SIMULATED);
    }
}
