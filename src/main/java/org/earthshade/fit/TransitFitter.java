package org.earthshade.fit;

import java.util.List;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Measured;
import org.earthshade.astro.Star;
import org.earthshade.fit.TransitFit.TransitTime;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.TransitShape;

/// Fits a limb-darkened transit (Mandel & Agol 2002) to a signal, taking its times and its shape in turn until
/// neither moves. docs/fit.md describes the method and its errors.
public final class TransitFitter {
    private static final int MOST_ROUNDS = 6;
    private static final int FOLD_BINS_PER_DURATION = 70;

    /// How far from mid-transit samples are taken, in durations.
    private static final double REACH = 1.3;

    /// Red noise mostly moves a transit's level. This share of its variance also bends the shape.
    private static final double RED_SHARE_IN_SHAPE = 0.5;

    /// Times are measured with a shape that was fitted to the same noise, so a weak signal's look too sure. Their
    /// errors
    /// grow by one plus this over the signal-to-noise ratio, which restores 68% coverage in white noise.
    private static final double WEAK_TIMING = 3.6;

    private final LightCurve curve;
    private final double[] sigmas;
    private final LimbDarkening expected;
    private final double redNoiseFactor;

    private Timing.Line line;
    private Geometry geometry;
    private double shapeNoiseFactor;
    private List<TransitTime> times = List.of();

    private TransitFitter(
            LightCurve curve,
            Ephemeris ephemeris,
            double durationDays,
            double depth,
            Star star,
            double redNoiseFactor) {
        this.curve = curve;
        this.redNoiseFactor = Math.max(1, redNoiseFactor);
        sigmas = Samples.whiteSigmas(curve);
        expected = ExpectedDarkening.of(star);
        line = new Timing.Line(ephemeris, 0, 0);
        // A box is shallower and shorter than the transit that it fits best.
        geometry = new Geometry(1.1 * depth, Math.min(1.1 * durationDays, ephemeris.periodDays() / 2.5), 0, expected);
        shapeNoiseFactor = Math.sqrt(1 + RED_SHARE_IN_SHAPE * (this.redNoiseFactor * this.redNoiseFactor - 1));
    }

    /// @param cleaned with the star's own variation divided out and other signals removed, so that its level is 1
    /// @param ephemeris with `durationDays` and `depth` (a share of the flux), a rough start, such as a box's
    /// @param redNoiseFactor the true error of a transit-long mean over its error in white noise
    public static TransitFit fit(
            LightCurve cleaned,
            Ephemeris ephemeris,
            double durationDays,
            double depth,
            Star star,
            double redNoiseFactor) {
        return new TransitFitter(cleaned, ephemeris, durationDays, depth, star, redNoiseFactor).run();
    }

    private TransitFit run() {
        line = timing().line(cut(), line.ephemeris());
        for (int round = 1; ; round++) {
            Samples samples = cut();
            if (round > 1) {
                samples = samples.withoutDropouts(geometry.depth());
                times = timing().singles(samples, line.ephemeris());
            }
            // Transits that wander would smear the fold into a longer, grazing one.
            Samples aligned = TransitFit.wander(times) ? Timing.aligned(samples, times) : samples;
            Samples fold = aligned.folded(geometry.durationDays() / FOLD_BINS_PER_DURATION);
            // The first round only has to come near, and need not resolve a strong signal's narrow peak.
            double noiseFactor = Math.max(shapeNoiseFactor, round == 1 ? Math.sqrt(fold.power(shape())) / 30 : 1);
            var posterior = new ShapePosterior(fold, geometry, expected, periodDays(), noiseFactor);
            Geometry before = geometry;
            geometry = posterior.middle();
            Timing.Line lineBefore = line;
            line = timing().line(samples, line.ephemeris());
            boolean settled = round > 1
                    && line.agreesWith(lineBefore.ephemeris())
                    && Math.abs(Math.log(geometry.depth() / before.depth())) < 0.05
                    && Math.abs(Math.log(geometry.durationDays() / before.durationDays())) < 0.05;
            if (round == MOST_ROUNDS) return report(posterior, aligned);
            if (!settled) continue;
            double misfit = misfit(fold);
            if (misfit < 1.2 * shapeNoiseFactor) return report(posterior, aligned);
            shapeNoiseFactor = misfit;
        }
    }

    /// How much larger than their errors the fold's residuals surely are: spots, a second star's light or a noise
    /// that the red noise factor missed.
    private double misfit(Samples fold) {
        double freedom = Math.max(1, fold.all().size() - 3);
        return Math.sqrt(fold.chiSquare(shape()) / freedom / (1 + 2 * Math.sqrt(2 / freedom)));
    }

    private TransitFit report(ShapePosterior posterior, Samples samples) {
        TransitShape shape = shape();
        double levelVariance = Math.max(0, redNoiseFactor * redNoiseFactor - shapeNoiseFactor * shapeNoiseFactor);
        double whiteSnr = Math.sqrt(Math.max(1, samples.power(shape)));
        double levelError = Math.sqrt(levelVariance) / whiteSnr;
        double lopsided = timing().lopsidedness(samples);
        // Times come from the sharp edges, which red noise disturbs least: on injections, by the root of the factor
        // that the line was found with.
        double timeWidening = lopsided
                / Math.sqrt(shapeNoiseFactor)
                * (1 + WEAK_TIMING * shapeNoiseFactor / whiteSnr)
                * (TransitFit.wander(times) ? TransitFit.scatterInErrors(times) : 1);
        Ephemeris ephemeris = line.ephemeris();
        return new TransitFit(
                ephemeris.isPeriodic() ? Measured.symmetric(periodDays(), timeWidening * line.periodErrorDays()) : null,
                Measured.symmetric(ephemeris.epochDays(), timeWidening * line.epochErrorDays()),
                ShapePosterior.map(posterior.depth(levelError), depth -> depth * Constants.PPM),
                ShapePosterior.map(posterior.durationDays(lopsided), days -> days * Constants.HOURS_PER_DAY),
                posterior.impact(),
                posterior.radiusRatio(levelError),
                ephemeris.isPeriodic() ? posterior.axisStarRadii(lopsided) : null,
                geometry.limb().u1(),
                geometry.limb().u2(),
                samples.chiSquare(shape) / Math.max(1, samples.all().size() - 5),
                Math.max(redNoiseFactor, shapeNoiseFactor),
                times.stream()
                        .map(time -> TransitTime.against(ephemeris, time.time(), time.errorMinutes()))
                        .toList());
    }

    private Samples cut() {
        return Samples.near(curve, sigmas, line.ephemeris(), REACH * geometry.durationDays());
    }

    private Timing timing() {
        return new Timing(shape(), shapeNoiseFactor);
    }

    private TransitShape shape() {
        return geometry.shape(periodDays());
    }

    private double periodDays() {
        return line.ephemeris().periodDays();
    }
}
