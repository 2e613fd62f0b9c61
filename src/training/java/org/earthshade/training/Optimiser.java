package org.earthshade.training;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.bytedeco.pytorch.NoGradGuard;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;

/// Owns a network's parameters and updates them: by Adam (Kingma & Ba 2015), or, for hidden layers' weights, by
/// orthogonalised momentum (Muon; Jordan et al. 2024), which LibTorch lacks. Either way a step changes a weight by
/// about the same amount, so one rate serves both.
public final class Optimiser {
    private static final double MOMENTUM = 0.9;
    private static final double SQUARE_MOMENTUM = 0.99;
    private static final double WARM_UP = 0.03;

    public enum Rule {
        ADAM,
        MUON
    }

    private record Slot(Tensor value, Tensor mean, Tensor square, Rule rule) {}

    private final List<Slot> slots = new ArrayList<>();
    private final double weightDecay;

    /// @param weightDecay decoupled, and applied only to parameters with two or more axes
    public Optimiser(double weightDecay) {
        this.weightDecay = weightDecay;
    }

    /// The share of the peak rate in one cycle: a short linear rise, then a linear fall to zero.
    public static double oneCycle(long step, long steps) {
        double done = (step + 0.5) / steps;
        return Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP));
    }

    /// Gaussian weights of shape (outputs, inputs...), each row of about unit length.
    public Tensor weights(Rule rule, RandomGenerator random, long... shape) {
        long inputs = 1;
        for (int axis = 1; axis < shape.length; axis++) inputs *= shape[axis];
        float[] values = new float[(int) (shape[0] * inputs)];
        for (int i = 0; i < values.length; i++) values[i] = (float) (random.nextGaussian() / Math.sqrt(inputs));
        return parameter(rule, values, shape);
    }

    public Tensor parameter(Rule rule, float[] initial, long... shape) {
        Tensor value = Torch.tensor(initial, shape).set_requires_grad(true);
        float[] zeros = new float[initial.length];
        slots.add(new Slot(value, Torch.tensor(zeros, shape), Torch.tensor(zeros, shape), rule));
        return value;
    }

    /// Backpropagates and takes step number `step`, counted from zero.
    public void step(Tensor loss, long step, double rate) {
        loss.backward();
        try (var _ = new NoGradGuard()) {
            for (Slot slot : slots) {
                Tensor gradient = slot.value.grad();
                if (!gradient.defined()) continue;
                slot.mean.lerp_(gradient, new Scalar(1 - MOMENTUM));
                Tensor change = slot.rule == Rule.MUON ? muon(slot, gradient) : adam(slot, gradient, step + 1);
                if (slot.value.dim() > 1) slot.value.mul_(new Scalar(1 - rate * weightDecay));
                slot.value.add_(change, new Scalar(-rate));
                gradient.zero_();
            }
        }
    }

    /// Every tensor that a checkpoint must hold.
    public List<Tensor> state() {
        return slots.stream()
                .flatMap(slot -> List.of(slot.value, slot.mean, slot.square).stream())
                .toList();
    }

    private static Tensor adam(Slot slot, Tensor gradient, long count) {
        slot.square.lerp_(gradient.square(), new Scalar(1 - SQUARE_MOMENTUM));
        double unbias = Math.sqrt(1 - Math.pow(SQUARE_MOMENTUM, count)) / (1 - Math.pow(MOMENTUM, count));
        return slot.mean.div(slot.square.sqrt().add_(new Scalar(1e-10))).mul_(new Scalar(unbias));
    }

    /// Five Newton-Schulz steps bring the momentum's singular values near one.
    private static Tensor muon(Slot slot, Tensor gradient) {
        Tensor x = gradient.lerp(slot.mean, new Scalar(MOMENTUM)).reshape(gradient.size(0), -1);
        x = x.div(x.norm().add_(new Scalar(1e-12)));
        for (int i = 0; i < 5; i++) {
            Tensor gram = x.mm(x.t());
            Tensor polynomial = gram.mm(gram).mul_(new Scalar(2.0315)).add_(gram, new Scalar(-4.7750));
            x = polynomial.mm(x).add_(x, new Scalar(3.4445));
        }
        double likeAdam = 0.2 * Math.sqrt(Math.max(x.size(0), x.size(1)));
        return x.mul_(new Scalar(likeAdam)).reshape_as(gradient);
    }
}
