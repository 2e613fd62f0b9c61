package org.earthshade.fit;

import java.util.function.DoubleUnaryOperator;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.TransitShape;
import org.hipparchus.analysis.solvers.BrentSolver;

/// A transit in the terms that data measure nearly apart from each other.
///
/// @param grazing the impact parameter over 1 + radius ratio: 0 is central and 1 a miss
record Geometry(double depth, double durationDays, double grazing, LimbDarkening limb) {
    /// A larger body would be the star.
    static final double LARGEST_RATIO = 1;

    private static final double LEAST_DEPTH = 1e-8;
    private static final double MOST_DEPTH = 0.98;

    Geometry {
        depth = Math.clamp(depth, LEAST_DEPTH, MOST_DEPTH);
    }

    /// The size that gives this depth on this path, or the largest allowed.
    double radiusRatio() {
        return root(
                ratio -> Math.sqrt(limb.hiddenFraction(ratio, grazing * (1 + ratio))) - Math.sqrt(depth),
                Math.sqrt(depth) / 2,
                LARGEST_RATIO);
    }

    /// The path beyond which no allowed body is deep enough.
    double mostGrazing() {
        return root(path -> depth - limb.hiddenFraction(LARGEST_RATIO, path * (1 + LARGEST_RATIO)), 0, 1);
    }

    TransitShape shape(double periodDays) {
        double ratio = radiusRatio();
        return new TransitShape(ratio, grazing * (1 + ratio), durationDays, periodDays, limb);
    }

    private static double root(DoubleUnaryOperator rising, double from, double to) {
        if (rising.applyAsDouble(to) <= 0) return to;
        return new BrentSolver(1e-7, 1e-10).solve(200, rising::applyAsDouble, from, to);
    }
}
