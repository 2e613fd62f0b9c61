package org.earthshade.fit;

import java.util.function.DoubleUnaryOperator;
import org.earthshade.astro.Measured;
import org.earthshade.fit.Samples.Sample;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.TransitShape;

/// What a folded transit says of its depth, duration, impact parameter and size.
///
/// A small central planet and a larger grazing one look alike, so no peak and curvature describe the answer. It is
/// integrated instead: over the impact parameter on one grid, over the duration on another inside it, and exactly
/// over the depth and the limb darkening, in which the model is all but linear.
final class ShapePosterior {
    private static final int NODES = 14;

    /// The duration lies within this factor of the guess.
    private static final double DURATION_RANGE = 2;

    /// The guess at the depth is a prior this many times wider than itself. It matters only where there are no data.
    private static final double DEPTH_PRIOR = 5;

    /// @param area the planet's, relative to the template's
    /// @param darkening u1's shift, in prior errors
    private record Stretch(double logFactor, double logDensity, Estimate depth, Estimate area, double darkening) {}

    private record Path(
            double grazing,
            double logDensity,
            Estimate depth,
            Estimate logDuration,
            Estimate logRatio,
            double darkening) {
        double ratio() {
            return Math.exp(logRatio.mean());
        }
    }

    private final Samples fold;
    private final Geometry guess;
    private final LimbDarkening expected;
    private final double periodDays;
    private final double trust;
    private final Grid<Path> paths;

    /// @param noiseFactor by which the samples' errors are too small
    ShapePosterior(Samples fold, Geometry guess, LimbDarkening expected, double periodDays, double noiseFactor) {
        this.fold = fold;
        this.guess = guess;
        this.expected = expected;
        this.periodDays = periodDays;
        trust = 1 / (noiseFactor * noiseFactor);
        // Orbits lie at random, so paths are uniform; the sine puts more nodes near the limb, where shapes change fast.
        double most = guess.mostGrazing();
        paths = Grid.explore(
                0, Math.PI / 2, NODES, angle -> path(most * Math.sin(angle), Math.cos(angle)), Path::logDensity);
    }

    /// The medians.
    Geometry middle() {
        double grazing = paths.interval(path -> Estimate.exact(path.grazing)).value();
        double darkening = paths.moments(path -> Estimate.exact(path.darkening)).mean();
        return new Geometry(
                depth(0).value(),
                durationDays(1).value(),
                Math.clamp(grazing, 0, guess.mostGrazing()),
                ExpectedDarkening.shifted(expected, darkening));
    }

    /// @param levelError the share of the depth by which the star's level under the transits is uncertain
    Measured depth(double levelError) {
        var depth = paths.interval(
                path -> new Estimate(path.depth.mean(), Math.hypot(path.depth.sigma(), levelError * guess.depth())));
        return map(depth, value -> Math.clamp(value, 0, 1));
    }

    Measured durationDays(double widening) {
        return map(paths.interval(path -> path.logDuration.widened(widening)), Math::exp);
    }

    Measured impact() {
        var impact = paths.interval(path -> Estimate.exact(path.grazing * (1 + path.ratio())));
        return map(impact, value -> Math.max(0, value));
    }

    Measured radiusRatio(double levelError) {
        var logRatio = paths.interval(
                path -> new Estimate(path.logRatio.mean(), Math.hypot(path.logRatio.sigma(), levelError / 2)));
        return map(logRatio, value -> Math.min(Math.exp(value), Geometry.LARGEST_RATIO));
    }

    /// Seager & Mallén-Ornelas 2003 (ApJ 585, 1038), eq. 3, solved for the axis of a circular orbit.
    Measured axisStarRadii(double widening) {
        var logAxis = paths.interval(path -> {
            double sine = Math.sin(Math.PI * Math.exp(path.logDuration.mean()) / periodDays);
            double squared = path.grazing * path.grazing;
            double axis = (1 + path.ratio()) * Math.sqrt((1 - squared) / (sine * sine) + squared);
            return new Estimate(Math.log(axis), path.logDuration.sigma() * widening);
        });
        return map(logAxis, Math::exp);
    }

    static Measured map(Measured measured, DoubleUnaryOperator rising) {
        return new Measured(
                rising.applyAsDouble(measured.value()),
                rising.applyAsDouble(measured.low()),
                rising.applyAsDouble(measured.high()));
    }

    private Path path(double grazing, double prior) {
        double days = guess.durationDays();
        double ratio = new Geometry(guess.depth(), days, grazing, expected).radiusRatio();
        double impact = grazing * (1 + ratio);
        var usual = new TransitShape(ratio, impact, days, periodDays, expected);
        var darker = new TransitShape(ratio, impact, days, periodDays, ExpectedDarkening.shifted(expected, 1));
        var stretches = Grid.explore(
                -Math.log(DURATION_RANGE),
                Math.log(Math.min(DURATION_RANGE, periodDays / 2 / days)),
                NODES,
                logFactor -> stretch(logFactor, usual, darker),
                Stretch::logDensity);
        Estimate depth = stretches.moments(Stretch::depth);
        Estimate area = stretches.moments(Stretch::area);
        double darkening = stretches.moments(s -> Estimate.exact(s.darkening)).mean();
        var found = new Geometry(depth.mean(), days, grazing, ExpectedDarkening.shifted(expected, darkening));
        return new Path(
                grazing,
                stretches.logIntegral() + Math.log(prior),
                depth,
                stretches.moments(s -> new Estimate(Math.log(days) + s.logFactor, stretches.step() / Math.sqrt(12))),
                new Estimate(Math.log(found.radiusRatio()), area.sigma() / Math.max(area.mean(), area.sigma()) / 2),
                darkening);
    }

    /// Least squares for `area * usual + darkening * (darker - usual)`, with both stretched in time.
    private Stretch stretch(double logFactor, TransitShape usual, TransitShape darker) {
        double squeeze = Math.exp(-logFactor);
        double aa = 1 / (DEPTH_PRIOR * DEPTH_PRIOR);
        double ay = aa;
        double ad = 0;
        double dd = 1;
        double dy = 0;
        for (Sample sample : fold.all()) {
            double a = usual.dip(sample.offsetDays() * squeeze, sample.exposureDays() * squeeze);
            if (a == 0) continue;
            double d = darker.dip(sample.offsetDays() * squeeze, sample.exposureDays() * squeeze) - a;
            double weight = trust * sample.weight();
            aa += weight * a * a;
            ad += weight * a * d;
            dd += weight * d * d;
            ay += weight * a * sample.dip();
            dy += weight * d * sample.dip();
        }
        // Darkening is solved for once the area has taken its share, which keeps both variances positive.
        double overlap = ad / aa;
        double darkeningVariance = 1 / Math.max(1, dd - overlap * ad);
        double darkening = (dy - overlap * ay) * darkeningVariance;
        double area = ay / aa - overlap * darkening;
        double deepening = darker.depth() - usual.depth();
        double depthVariance =
                Math.pow(usual.depth(), 2) / aa + Math.pow(deepening - overlap * usual.depth(), 2) * darkeningVariance;
        return new Stretch(
                logFactor,
                area > 0 ? (area * ay + darkening * dy) / 2 : 0,
                new Estimate(area * usual.depth() + darkening * deepening, Math.sqrt(depthVariance)),
                new Estimate(area, Math.sqrt(1 / aa + overlap * overlap * darkeningVariance)),
                darkening);
    }
}
