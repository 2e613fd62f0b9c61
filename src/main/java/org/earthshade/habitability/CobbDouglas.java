package org.earthshade.habitability;

import java.util.ArrayList;
import java.util.List;
import org.earthshade.input.InputException;

/// The largest value of x₁^α₁ ⋯ xₙ^αₙ over the elasticities α that Bora et al. 2016 allow: each at least 0.1.
///
/// The logarithm is linear in α, so the maximum is at a corner and needs no search: every input gets the floor, and
/// the largest gets what is left.
public enum CobbDouglas {
    /// Constant returns to scale: the elasticities sum to 1. The headline score.
    CRS(1),
    /// Decreasing returns to scale: they sum to at most 0.9.
    DRS(0.9);

    public static final double LEAST_ELASTICITY = 0.1;
    public static final int MOST_INPUTS = 9;

    private final double largestSum;

    public record Optimum(double value, List<Double> elasticities) {}

    public record Optima(Optimum crs, Optimum drs) {
        public static Optima of(double... inputs) {
            return new Optima(CRS.optimum(inputs), DRS.optimum(inputs));
        }
    }

    CobbDouglas(double largestSum) {
        this.largestSum = largestSum;
    }

    public Optimum optimum(double... inputs) {
        if (inputs.length < 2 || inputs.length > MOST_INPUTS) {
            throw new InputException("CDHS takes 2 to %d inputs, but got %d.".formatted(MOST_INPUTS, inputs.length));
        }
        int largest = 0;
        for (int i = 0; i < inputs.length; i++) {
            if (!(inputs[i] > 0 && Double.isFinite(inputs[i]))) {
                throw new InputException("CDHS input %d must be above zero, but is %s.".formatted(i + 1, inputs[i]));
            }
            if (inputs[i] > inputs[largest]) largest = i;
        }
        var elasticities = new ArrayList<Double>();
        for (int i = 0; i < inputs.length; i++) {
            double extra = i == largest ? remainder(inputs.length, inputs[i]) : 0;
            elasticities.add(Math.rint(10 * (LEAST_ELASTICITY + extra)) / 10);
        }
        return new Optimum(maximum(inputs), List.copyOf(elasticities));
    }

    /// The optimum's value alone; NaN if an input is.
    double maximum(double... inputs) {
        double logSum = 0;
        double logLargest = Double.NEGATIVE_INFINITY;
        double largest = 0;
        for (double input : inputs) {
            double log = Math.log(input);
            logSum += log;
            logLargest = Math.max(logLargest, log);
            largest = Math.max(largest, input);
        }
        return Math.exp(LEAST_ELASTICITY * logSum + remainder(inputs.length, largest) * logLargest);
    }

    /// Decreasing returns may leave the remainder unspent, which pays when every input is below 1.
    private double remainder(int inputs, double largest) {
        return this == DRS && largest <= 1 ? 0 : largestSum - inputs * LEAST_ELASTICITY;
    }
}
