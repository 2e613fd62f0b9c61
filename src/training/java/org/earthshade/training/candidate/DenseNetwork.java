package org.earthshade.training.candidate;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;
import org.earthshade.training.Optimiser;
import org.earthshade.training.Optimiser.Rule;
import org.earthshade.training.Torch;
import org.earthshade.training.candidate.Examples.Example;
import org.earthshade.vetting.Verdict;

/// One member of the candidate network, in PyTorch: standardised inputs and two hidden layers.
final class DenseNetwork {
    private static final int[] HIDDEN = {128, 48};
    static final int LAYERS = HIDDEN.length + 1;
    static final int CLASSES = Verdict.values().length;
    private static final int BATCH = 256;
    private static final double PEAK_RATE = 4e-3;
    private static final double WEIGHT_DECAY = 0.25;

    /// In standard deviations. It stops the network from knowing the few real stars by heart.
    private static final float INPUT_NOISE = 0.15f;

    private final SplittableRandom random;
    private final Optimiser optimiser = new Optimiser(WEIGHT_DECAY);
    private final List<Tensor> weights = new ArrayList<>();
    private final List<Tensor> biases = new ArrayList<>();
    final float[] means;
    final float[] scales;

    private DenseNetwork(List<Example> examples, long seed) {
        random = new SplittableRandom(seed);
        int inputs = examples.getFirst().features().length;
        means = new float[inputs];
        scales = new float[inputs];
        for (int i = 0; i < inputs; i++) {
            int column = i;
            double mean = examples.stream()
                    .mapToDouble(e -> e.features()[column])
                    .average()
                    .orElseThrow();
            double variance = examples.stream()
                    .mapToDouble(e -> Math.pow(e.features()[column] - mean, 2))
                    .average()
                    .orElseThrow();
            means[i] = (float) mean;
            scales[i] = (float) (1 / Math.sqrt(variance + 1e-4));
        }
        for (int layer = 0; layer <= HIDDEN.length; layer++) {
            int outputs = layer < HIDDEN.length ? HIDDEN[layer] : CLASSES;
            weights.add(optimiser.weights(Rule.ADAM, random, outputs, inputs));
            biases.add(optimiser.parameter(Rule.ADAM, new float[outputs], outputs));
            inputs = outputs;
        }
    }

    static DenseNetwork train(List<Example> examples, int epochs, long seed) {
        var network = new DenseNetwork(examples, seed);
        long steps = (long) epochs * examples.size() / BATCH;
        for (long step = 0; step < steps; step++) {
            List<Example> batch = network.random
                    .ints(BATCH, 0, examples.size())
                    .mapToObj(examples::get)
                    .toList();
            float[] labels = new float[BATCH * CLASSES];
            for (int i = 0; i < BATCH; i++) {
                labels[i * CLASSES + batch.get(i).label().ordinal()] = 1;
            }
            try (var _ = new PointerScope()) {
                Tensor loss =
                        torch.cross_entropy(network.logits(batch, INPUT_NOISE), Torch.tensor(labels, BATCH, CLASSES));
                network.optimiser.step(loss, step, PEAK_RATE * Optimiser.oneCycle(step, steps));
            }
        }
        return network;
    }

    /// A layer's weights, one row for each output.
    float[] weights(int layer) {
        return Torch.floats(weights.get(layer));
    }

    float[] bias(int layer) {
        return Torch.floats(biases.get(layer));
    }

    Tensor logits(List<Example> examples, float noise) {
        float[] inputs = new float[examples.size() * means.length];
        for (int i = 0; i < inputs.length; i++) {
            int column = i % means.length;
            float jitter = noise * (float) Math.sqrt(12) * (random.nextFloat() - 0.5f);
            inputs[i] = (examples.get(i / means.length).features()[column] - means[column]) * scales[column] + jitter;
        }
        Tensor x = Torch.tensor(inputs, examples.size(), means.length);
        for (int layer = 0; layer < weights.size(); layer++) {
            x = torch.linear(layer > 0 ? x.relu() : x, weights.get(layer), biases.get(layer));
        }
        return x;
    }
}
