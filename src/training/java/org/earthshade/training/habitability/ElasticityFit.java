package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.List;
import org.earthshade.habitability.CobbDouglas;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/// Fits ln Y = ln K + α ln x₁ + β ln x₂ to scores: Saha et al. 2018, eqs. 8-13, which should minimise and need ln Y.
final class ElasticityFit {
    private static final int UNKNOWNS = 3;
    private static final double SLACK = 1e-9;

    private final RealMatrix design;
    private final RealVector logScores;

    /// The range of α + β under each kind of returns to scale.
    enum Returns {
        IRS(1, 1.9),
        CRS(1, 1),
        DRS(0, 0.9);

        final double leastSum;
        final double largestSum;

        Returns(double leastSum, double largestSum) {
            this.leastSum = leastSum;
            this.largestSum = largestSum;
        }
    }

    record Elasticities(double alpha, double beta) {}

    /// alpha·α + beta·β ≥ bound
    private record Constraint(double alpha, double beta, double bound) {
        boolean holds(RealVector fit) {
            return alpha * fit.getEntry(1) + beta * fit.getEntry(2) >= bound - SLACK;
        }
    }

    ElasticityFit(List<double[]> inputs, double[] scores) {
        design = MatrixUtils.createRealMatrix(inputs.stream()
                .map(pair -> new double[] {1, Math.log(pair[0]), Math.log(pair[1])})
                .toArray(double[][]::new));
        logScores = MatrixUtils.createRealVector(scores).map(Math::log);
    }

    Elasticities leastSquares() {
        return best(List.of());
    }

    /// The quadratic programme.
    Elasticities constrained(Returns returns) {
        return best(List.of(
                new Constraint(1, 0, CobbDouglas.LEAST_ELASTICITY),
                new Constraint(0, 1, CobbDouglas.LEAST_ELASTICITY),
                new Constraint(1, 1, returns.leastSum),
                new Constraint(-1, -1, -returns.largestSum)));
    }

    /// At the optimum some of the constraints hold with equality. With so few, every such set can be tried.
    private Elasticities best(List<Constraint> constraints) {
        var best = new Elasticities(Double.NaN, Double.NaN);
        double leastResidual = Double.POSITIVE_INFINITY;
        for (int chosen = 0; chosen < 1 << constraints.size(); chosen++) {
            var active = new ArrayList<Constraint>();
            for (int i = 0; i < constraints.size(); i++) {
                if ((chosen >> i & 1) == 1) active.add(constraints.get(i));
            }
            // Lagrange's conditions: the normal equations, bordered by the active constraints.
            int size = UNKNOWNS + active.size();
            RealMatrix system = MatrixUtils.createRealMatrix(size, size);
            RealVector right = design.preMultiply(logScores);
            system.setSubMatrix(design.transposeMultiply(design).getData(), 0, 0);
            for (int i = 0; i < active.size(); i++) {
                Constraint constraint = active.get(i);
                double[] border = new double[size];
                border[1] = constraint.alpha();
                border[2] = constraint.beta();
                system.setRow(UNKNOWNS + i, border);
                system.setColumn(UNKNOWNS + i, border);
                right = right.append(constraint.bound());
            }
            var solver = new LUDecomposition(system).getSolver();
            if (!solver.isNonSingular()) continue;
            RealVector fit = solver.solve(right).getSubVector(0, UNKNOWNS);
            double residual = design.operate(fit).getDistance(logScores);
            if (residual < leastResidual && constraints.stream().allMatch(constraint -> constraint.holds(fit))) {
                leastResidual = residual;
                best = new Elasticities(fit.getEntry(1), fit.getEntry(2));
            }
        }
        return best;
    }
}
