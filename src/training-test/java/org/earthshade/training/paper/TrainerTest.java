package org.earthshade.training.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Objects;
import org.earthshade.model.Models;
import org.earthshade.model.OnnxModel;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.earthshade.training.Torch;
import org.earthshade.vetting.PaperNetwork;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainerTest {
    private final StringWriter log = new StringWriter();
    private final PrintWriter progress = new PrintWriter(log);

    @Test
    void aResumedRunEndsAsAnUnbrokenOneAndExportsWhatItLearnt(@TempDir Path folder) throws IOException {
        var unbroken = new Trainer(Recipe.CLEAN, 6, folder.resolve("unbroken"));
        unbroken.train(6, progress);
        new Trainer(Recipe.CLEAN, 6, folder).train(3, progress);

        var resumed = new Trainer(Recipe.CLEAN, 6, folder);
        assertThat(resumed.stepsDone()).isEqualTo(3);
        resumed.train(6, progress);

        byte[] onnx = resumed.network.toOnnx("test");
        assertThat(onnx).isEqualTo(unbroken.network.toOnnx("test"));
        assertThat(log.toString()).contains("step 3 of 6", "step 6 of 6");
        float[] curve = Recipe.CLEAN.input(PaperSimulator.pair(Split.VALIDATION, 0, Variant.CLEAN), true);
        try (var model = new OnnxModel(onnx)) {
            assertThat(PaperNetwork.logOdds(model, curve))
                    .isCloseTo(
                            Torch.floats(resumed.network.forward(curve, false).logits())[0], within(1e-4));
        }
    }

    @Test
    void importanceWeightsKeepTheTwoClassesEven() {
        double[] mean = new double[2];
        int steps = 40;
        for (int step = 0; step < steps; step++) {
            float[] weights = new Batch(Recipe.CLEAN, step).weights;
            for (int i = 0; i < weights.length; i++) mean[i % 2] += weights[i] / (steps * Batch.PAIRS);
        }
        assertThat(mean).containsExactly(new double[] {1, 1}, within(0.12));
    }

    @ParameterizedTest
    @EnumSource
    void theShippedNetworksDetectNineTransitsInTen(Recipe recipe) {
        try (var model = Models.load(recipe.modelName(), recipe.inputs())) {
            var result = Scorer.network(recipe, model)
                    .score(Split.TEST, recipe.variant, 500, progress)
                    .result();

            assertThat(result.detected().value()).isGreaterThan(0.9);
            assertThat(Objects.requireNonNull(result.reliability()).calibrationError())
                    .isLessThan(0.03);
        }
    }
}
