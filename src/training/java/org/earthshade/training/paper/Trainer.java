package org.earthshade.training.paper;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.SplittableRandom;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;
import org.earthshade.training.Optimiser;
import org.earthshade.training.Torch;

/// Trains the paper's network by one recipe. A step's batch depends only on its number, so a run that resumes from its
/// checkpoint ends with the same weights as one that was never stopped.
final class Trainer {
    static final long SEED = 2018;
    private static final int CHECKPOINT_STEPS = 250;

    /// The last steps use fixed statistics, as serving does; a deep transit in a batch then no longer shifts the rest.
    private static final double FROZEN_SHARE = 0.2;

    /// The weight of the guided layers' loss at the start. It falls to zero, leaving the paper's loss alone.
    private static final double GUIDE = 3;

    final PaperCnn network = new PaperCnn(new SplittableRandom(SEED));
    private final Recipe recipe;
    private final int steps;
    private final Path checkpoint;
    private int step;

    /// Resumes where the folder holds a checkpoint of this run.
    Trainer(Recipe recipe, int steps, Path folder) throws IOException {
        this.recipe = recipe;
        this.steps = steps;
        checkpoint = Files.createDirectories(folder).resolve("%s-%d.checkpoint".formatted(recipe.modelName(), steps));
        if (Files.exists(checkpoint)) step = restore(checkpoint);
    }

    int stepsDone() {
        return step;
    }

    /// Starts from another run's weights.
    void inherit(Trainer parent) throws IOException {
        restore(parent.checkpoint);
    }

    /// Trains up to step `until`, saving and reporting on the way.
    void train(int until, PrintWriter progress) throws IOException {
        while (step < until) {
            int from = step;
            long started = System.nanoTime();
            double loss = 0;
            for (; step < Math.min(until, from + CHECKPOINT_STEPS); step++) loss += takeStep();
            save();
            double stepsPerSecond = (step - from) * 1e9 / (System.nanoTime() - started);
            progress.printf(
                    "%s: step %d of %d, loss %.4f, %.0f curves/s, %.1f min left%n",
                    recipe.modelName(),
                    step,
                    steps,
                    loss / (step - from),
                    2 * Batch.PAIRS * stepsPerSecond,
                    (steps - step) / stepsPerSecond / 60);
        }
    }

    private double takeStep() {
        var batch = new Batch(recipe, step);
        double left = 1 - (double) step / steps;
        try (var _ = new PointerScope()) {
            var output = network.forward(batch.micromag, left > FROZEN_SHARE);
            Tensor weights = Torch.tensor(batch.weights, batch.weights.length);
            Tensor curveLoss =
                    crossEntropy(output.logits(), batch.labels).mul(weights).mean();
            Tensor loss = curveLoss;
            for (int i = 0; i < output.local().size(); i++) {
                Tensor local = crossEntropy(output.local().get(i), batch.localLabels(PaperCnn.GUIDED_LAYERS[i]));
                loss = loss.add(local.mean(), new Scalar(GUIDE * left));
            }
            network.optimiser.step(loss, step, recipe.peakRate * Optimiser.oneCycle(step, steps));
            return curveLoss.item_float();
        }
    }

    private static Tensor crossEntropy(Tensor logits, float[] labels) {
        return torch.softplus(logits)
                .sub(logits.mul(Torch.tensor(labels, labels.length).reshape_as(logits)));
    }

    private void save() throws IOException {
        var state = network.state();
        var bytes = ByteBuffer.allocate(Integer.BYTES
                + Float.BYTES * (int) state.stream().mapToLong(Tensor::numel).sum());
        var floats = bytes.putInt(step).asFloatBuffer();
        try (var _ = new PointerScope()) {
            for (Tensor tensor : state) floats.put(Torch.floats(tensor));
        }
        Path partial = Files.write(checkpoint.resolveSibling(checkpoint.getFileName() + ".partial"), bytes.array());
        Files.move(partial, checkpoint, StandardCopyOption.ATOMIC_MOVE);
    }

    private int restore(Path file) throws IOException {
        var bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        int savedStep = bytes.getInt();
        var floats = bytes.asFloatBuffer();
        for (Tensor tensor : network.state()) {
            float[] values = new float[(int) tensor.numel()];
            floats.get(values);
            tensor.data_ptr_float().put(values);
        }
        return savedStep;
    }
}
