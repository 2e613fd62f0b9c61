package org.earthshade.training.candidate;

import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.earthshade.training.OnnxGraph;
import org.earthshade.training.Torch;
import org.earthshade.training.candidate.Examples.Example;
import org.earthshade.vetting.CandidateNetwork;

/// Several networks trained from different seeds, whose logits are averaged. One alone is overconfident wherever real
/// stars differ from its examples, and each in its own way.
record Committee(List<DenseNetwork> members) {
    static final int MEMBERS = 3;

    static Committee train(List<Example> examples, int epochs, long seed) {
        return new Committee(IntStream.range(0, MEMBERS)
                .mapToObj(member -> DenseNetwork.train(examples, epochs, MEMBERS * seed + member))
                .toList());
    }

    /// One network that is the members side by side: they share its input, and add into its output.
    byte[] toOnnx() {
        DenseNetwork first = members.getFirst();
        var graph = new OnnxGraph(CandidateNetwork.NAME, first.means.length)
                .sub(first.means)
                .mul(first.scales);
        for (int layer = 0; layer < DenseNetwork.LAYERS; layer++) {
            boolean last = layer == DenseNetwork.LAYERS - 1;
            int outputs = first.bias(layer).length;
            int inputs = first.weights(layer).length / outputs;
            int allInputs = layer == 0 ? inputs : MEMBERS * inputs;
            float[] bias = new float[last ? outputs : MEMBERS * outputs];
            float[] weights = new float[bias.length * allInputs];
            float share = last ? 1f / MEMBERS : 1;
            for (int m = 0; m < MEMBERS; m++) {
                float[] own = members.get(m).weights(layer);
                float[] ownBias = members.get(m).bias(layer);
                for (int output = 0; output < outputs; output++) {
                    int row = last ? output : m * outputs + output;
                    bias[row] += share * ownBias[output];
                    int start = row * allInputs + (layer == 0 ? 0 : m * inputs);
                    for (int i = 0; i < inputs; i++) weights[start + i] = share * own[output * inputs + i];
                }
            }
            graph.gemm(weights, bias);
            if (!last) graph.relu();
        }
        return graph.softmax().toBytes(DenseNetwork.CLASSES);
    }

    /// The probabilities of each example's classes as PyTorch gives them, one example after another.
    float[] predict(List<Example> examples) {
        try (var _ = new PointerScope()) {
            Tensor sum = members.stream()
                    .map(member -> member.logits(examples, 0))
                    .reduce(Tensor::add)
                    .orElseThrow();
            return Torch.floats(sum.div(new Scalar(MEMBERS)).softmax(1));
        }
    }
}
