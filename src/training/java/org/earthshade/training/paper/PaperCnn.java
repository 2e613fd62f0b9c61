package org.earthshade.training.paper;

import static org.earthshade.simulation.PaperSimulator.SAMPLES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorOptional;
import org.bytedeco.pytorch.global.torch;
import org.earthshade.training.OnnxGraph;
import org.earthshade.training.Optimiser;
import org.earthshade.training.Optimiser.Rule;
import org.earthshade.training.Torch;

/// The paper's network, in a form that trains on few samples. [#toOnnx] writes it out in the paper's own form.
///
/// The dense layer's weights are shared between its 17 positions, as a transit is equally likely anywhere.
final class PaperCnn {
    static final int STRIDE = 4;
    static final int[] TAPS = {40, 23, 23, 23};

    /// The layers that are also taught where the transits are, which says far more than one label for a curve.
    static final int[] GUIDED_LAYERS = {1, 2};

    private static final int[] CHANNELS = {40, 32, 32, 32};
    private static final int POSITIONS = 17;
    private static final double MICROMAG_PER_UNIT = 100;

    private record Block(Tensor weights, Tensor bias, Tensor scale, Tensor shift, Tensor mean, Tensor variance) {}

    private record Head(Tensor weights, Tensor bias) {
        /// One logit for each curve and position.
        Tensor logits(Tensor features) {
            return torch.linear(features.permute(0, 2, 3, 1), weights, bias).flatten(1, 3);
        }
    }

    /// @param local for each guided layer, the logit of a transit at each of its positions
    record Output(Tensor logits, List<Tensor> local) {}

    final Optimiser optimiser = new Optimiser(0.02);
    private final List<Block> blocks = new ArrayList<>();
    private final List<Head> guides = new ArrayList<>();
    private final Head dense;

    PaperCnn(RandomGenerator random) {
        for (int layer = 0; layer < TAPS.length; layer++) {
            int width = CHANNELS[layer];
            Tensor weights = layer == 0
                    ? optimiser.parameter(Rule.ADAM, edgesAndBoxes(random), width, 1, 1, TAPS[0])
                    : optimiser.weights(Rule.MUON, random, width, CHANNELS[layer - 1], 1, TAPS[layer]);
            blocks.add(new Block(
                    weights,
                    optimiser.parameter(Rule.ADAM, filled(width, 0), width),
                    optimiser.parameter(Rule.ADAM, filled(width, 1), width),
                    optimiser.parameter(Rule.ADAM, filled(width, 0), width),
                    Torch.tensor(filled(width, 0), width),
                    Torch.tensor(filled(width, 1), width)));
        }
        for (int layer : GUIDED_LAYERS) guides.add(head(CHANNELS[layer], -2, random));
        dense = head(CHANNELS[3], 0, random);
    }

    /// @param learnStatistics whether batch normalisation uses and remembers this batch's own statistics
    Output forward(float[] micromag, boolean learnStatistics) {
        Tensor x = Torch.tensor(micromag, micromag.length / SAMPLES, SAMPLES).div_(new Scalar(MICROMAG_PER_UNIT));
        List<Tensor> features = new ArrayList<>();
        for (Block block : blocks) {
            x = features.isEmpty()
                    ? convolve(phases(x), phases(block.weights), block.bias, 1)
                    : convolve(x, block.weights, block.bias, STRIDE);
            x = torch.batch_norm(
                    x.relu_(),
                    new TensorOptional(block.scale),
                    new TensorOptional(block.shift),
                    new TensorOptional(block.mean),
                    new TensorOptional(block.variance),
                    learnStatistics,
                    0.02,
                    1e-5,
                    false);
            features.add(x);
        }
        List<Tensor> local = new ArrayList<>();
        for (int i = 0; i < guides.size(); i++) local.add(guides.get(i).logits(features.get(GUIDED_LAYERS[i])));
        return new Output(dense.logits(x).sum(1).div(new Scalar(Math.sqrt(POSITIONS))), local);
    }

    /// Every tensor that a checkpoint must hold.
    List<Tensor> state() {
        List<Tensor> state = new ArrayList<>(optimiser.state());
        for (Block block : blocks) state.addAll(List.of(block.mean, block.variance));
        return state;
    }

    /// Micromagnitudes in; out, the logits of no transit and of a transit. The softmax is left to the caller, in double
    /// precision, so that probabilities near one still rank.
    byte[] toOnnx(String name) {
        var graph = new OnnxGraph(name, 1, 1, SAMPLES);
        for (int layer = 0; layer < blocks.size(); layer++) {
            Block block = blocks.get(layer);
            Tensor weights = layer == 0 ? block.weights.div(new Scalar(MICROMAG_PER_UNIT)) : block.weights;
            graph.conv(Torch.floats(weights), Torch.floats(block.bias), TAPS[layer], STRIDE)
                    .relu()
                    .batchNorm(
                            Torch.floats(block.scale),
                            Torch.floats(block.shift),
                            Torch.floats(block.mean),
                            Torch.floats(block.variance));
        }
        float[] shared = Torch.floats(dense.weights);
        int inputs = shared.length * POSITIONS;
        float[] rows = new float[2 * inputs];
        for (int i = 0; i < inputs; i++) rows[inputs + i] = (float) (shared[i / POSITIONS] / Math.sqrt(POSITIONS));
        float bias = (float) (Torch.floats(dense.bias)[0] * Math.sqrt(POSITIONS));
        return graph.flatten().gemm(rows, new float[] {0, bias}).toBytes(2);
    }

    /// A series as four channels of every fourth sample. A strided convolution of one channel is slow in PyTorch; the
    /// same sum as an unstrided one of four is not.
    private static Tensor phases(Tensor series) {
        return series.reshape(series.size(0), 1, -1, STRIDE).permute(0, 3, 1, 2);
    }

    private static Tensor convolve(Tensor x, Tensor weights, Tensor bias, int stride) {
        return torch.conv2d(
                x,
                weights.contiguous(torch.MemoryFormat.ChannelsLast),
                new TensorOptional(bias),
                new long[] {1, stride},
                new long[] {0, 0},
                new long[] {1, 1},
                1);
    }

    private Head head(int inputs, float bias, RandomGenerator random) {
        float[] weights = new float[inputs];
        for (int i = 0; i < inputs; i++) weights[i] = (float) (0.03 * random.nextGaussian());
        return new Head(
                optimiser.parameter(Rule.ADAM, weights, 1, inputs),
                optimiser.parameter(Rule.ADAM, new float[] {bias}, 1));
    }

    /// First kernels that already answer to ingresses, egresses and short dips, and not to the star's slow drift.
    private static float[] edgesAndBoxes(RandomGenerator random) {
        int taps = TAPS[0];
        float[] kernels = new float[CHANNELS[0] * taps];
        for (int channel = 0; channel < CHANNELS[0]; channel++) {
            double centre = taps / 2.0 + random.nextDouble(-STRIDE, STRIDE);
            double reach = 3 * Math.pow(6, random.nextDouble());
            double[] kernel = new double[taps];
            for (int tap = 0; tap < taps; tap++) {
                double x = (tap - centre) / reach;
                double edge = Math.signum(x) * Math.exp(-Math.abs(x));
                double box = Math.abs(x) < 0.7 ? 1 : -Math.exp(1 - Math.abs(x) / 0.7);
                kernel[tap] = switch (channel % 5) {
                    case 0 -> edge;
                    case 1 -> -edge;
                    case 2 -> -box;
                    default -> box;
                };
            }
            double mean = Arrays.stream(kernel).average().orElseThrow();
            double norm = Math.sqrt(
                    Arrays.stream(kernel).map(k -> (k - mean) * (k - mean)).sum());
            for (int tap = 0; tap < taps; tap++) kernels[channel * taps + tap] = (float) ((kernel[tap] - mean) / norm);
        }
        return kernels;
    }

    private static float[] filled(int length, float value) {
        float[] values = new float[length];
        Arrays.fill(values, value);
        return values;
    }
}
