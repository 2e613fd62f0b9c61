package org.earthshade.training.habitability;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.earthshade.habitability.CobbDouglas;

/// The paper's way to the Cobb-Douglas maximum, which the product finds exactly instead.
///
/// Each step takes a random pair of elasticities and follows ∂Y/∂α = Y·ln x along the edge of the constraints on which
/// only those two change. The supplement's gradient is not this one, and is wrong.
final class GradientAscent {
    private static final int STEPS_PER_PAIR = 80;
    /// The objective has no interior maximum to overshoot, so the steps may lengthen until they reach the corner.
    private static final double LAST_RATE = 1e12;

    private GradientAscent() {}

    /// @param largestSum of the elasticities
    /// @param mustSpend whether they must sum to exactly that, as under constant returns
    static double maximum(double[] inputs, double largestSum, boolean mustSpend, RandomGenerator random) {
        // What is left unspent is the elasticity of one more input, equal to 1.
        int shares = mustSpend ? inputs.length : inputs.length + 1;
        double[] logs = Arrays.copyOf(Arrays.stream(inputs).map(Math::log).toArray(), shares);
        double[] aboveFloor = random.doubles(shares, 0.01, 1).toArray();
        double scale = (largestSum - CobbDouglas.LEAST_ELASTICITY * inputs.length)
                / Arrays.stream(aboveFloor).sum();
        Arrays.setAll(aboveFloor, i -> aboveFloor[i] * scale);

        int steps = STEPS_PER_PAIR * shares * shares;
        for (int step = 0; step < steps; step++) {
            int up = random.nextInt(shares);
            int down = random.nextInt(shares);
            double rate = Math.pow(LAST_RATE, (double) step / steps);
            double wanted = rate * value(logs, aboveFloor) * (logs[up] - logs[down]);
            double moved = Math.max(-aboveFloor[up], Math.min(wanted, aboveFloor[down]));
            aboveFloor[up] += moved;
            aboveFloor[down] -= moved;
        }
        return value(logs, aboveFloor);
    }

    private static double value(double[] logs, double[] aboveFloor) {
        double sum = 0;
        for (int i = 0; i < logs.length; i++) sum += (CobbDouglas.LEAST_ELASTICITY + aboveFloor[i]) * logs[i];
        return Math.exp(sum);
    }
}
