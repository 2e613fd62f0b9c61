package org.earthshade.vetting;

import java.util.List;
import java.util.Locale;
import org.earthshade.astro.Constants;
import org.earthshade.fit.TransitFit;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Observation.Mission;
import org.earthshade.search.FoldScan;
import org.earthshade.vetting.Check.Outcome;
import org.jspecify.annotations.Nullable;

/// The classic vetting tests, worded for people. They explain a verdict; the network makes it.
public final class Checks {
    /// Past this a body is a star, whatever else it may seem (Kunimoto et al. 2025).
    private static final double LARGEST_PLANET_EARTHS = 22;

    private record Rhythm(Mission mission, double periodDays, double tolerance, String name) {}

    private static final List<Rhythm> RHYTHMS = List.of(
            new Rhythm(Mission.K2, 0.2452, 0.003, "K2's thruster firings"),
            new Rhythm(Mission.KEPLER, 2.98, 0.005, "Kepler's reaction-wheel unloading"),
            new Rhythm(Mission.KEPLER, 372.5, 0.03, "Kepler's orbit round the Sun"),
            new Rhythm(Mission.TESS, 13.7, 0.02, "TESS's orbit round the Earth"));
    private static final double[] RHYTHM_MULTIPLES = {1, 2, 0.5};

    private Checks() {}

    public static List<Check> of(Diagnostics diagnostics, @Nullable TransitFit fit, Observation observation) {
        return List.of(
                oddEven(diagnostics),
                secondary(diagnostics),
                shape(fit),
                size(diagnostics, fit),
                consistency(diagnostics),
                duration(diagnostics),
                gaps(diagnostics),
                spacecraft(diagnostics, observation.target().mission()),
                centroid(diagnostics, observation));
    }

    private static Check oddEven(Diagnostics d) {
        String name = "Odd against even";
        if (d.signal().events() < 2) return untested(name, "It takes two transits to compare.");
        double sigmas = d.agreement().oddEvenSigmas();
        return sigmas > 3
                ? warn(
                        name,
                        sigmas,
                        "σ",
                        "Alternate dips differ in depth by %.0f%%, as two stars' eclipses would.",
                        100 * d.agreement().oddEvenShare())
                : pass(name, sigmas, "σ", "Alternate dips are equally deep, as one body's would be.");
    }

    private static Check secondary(Diagnostics d) {
        String name = "Secondary eclipse";
        if (!d.signal().isPeriodic()) return untested(name, "Without a period there is no orbit to search.");
        FoldScan fold = d.fold();
        if (!fold.hasSecondary()) {
            return pass(name, fold.secondary(), "σ", "No second dip stands out elsewhere in the orbit.");
        }
        double share = fold.secondaryDepth() / d.signal().depth();
        String found = "A second dip of %.0f ppm lies at phase %.2f";
        double ppm = fold.secondaryDepth() * Constants.PPM;
        return share < 0.1
                        && Math.abs(fold.secondaryPhase() - 0.5) < 0.03
                        && d.signal().periodDays() < 5
                ? pass(
                        name,
                        fold.secondary(),
                        "σ",
                        found + ", faint enough for a hot planet's own light.",
                        ppm,
                        fold.secondaryPhase())
                : warn(
                        name,
                        fold.secondary(),
                        "σ",
                        found + ": the companion shines, as a star does.",
                        ppm,
                        fold.secondaryPhase());
    }

    private static Check shape(@Nullable TransitFit fit) {
        String name = "Shape";
        if (fit == null) return untested(name, "No transit model was fitted.");
        double reach = fit.impact().value() + fit.radiusRatio().value();
        return fit.impact().low() + fit.radiusRatio().low() > 1
                ? warn(
                        name,
                        reach,
                        "stellar radii",
                        "The dip is V-shaped: the body grazes the star's edge, and may be far larger than it seems.")
                : pass(name, reach, "stellar radii", "The dip fits a body that passes wholly in front of the star.");
    }

    private static Check size(Diagnostics d, @Nullable TransitFit fit) {
        String name = "Size";
        if (!(d.radiusEarths() instanceof Double least && d.star().radiusSuns() instanceof Double starRadius)) {
            return untested(name, "The star's radius is unknown.");
        }
        double radius = fit == null ? least : fit.radiusRatio().value() * starRadius * Constants.SUN_RADIUS_EARTHS;
        return radius > LARGEST_PLANET_EARTHS
                ? warn(name, radius, "Earth radii", "The body is larger than planets get.")
                : pass(name, radius, "Earth radii", "The body is small enough to be a planet.");
    }

    private static Check consistency(Diagnostics d) {
        String name = "Transit to transit";
        if (d.signal().events() < 2) return untested(name, "There is only one transit.");
        Agreement agreement = d.agreement();
        double chiSquare = agreement.tolerantChiSquare();
        if (d.signal().events() > 2 && agreement.strongestShare() > 0.85) {
            return warn(name, chiSquare, "reduced χ²", "One event carries most of the signal.");
        }
        return chiSquare > 1.3 + 3 * Math.sqrt(2.0 / (d.signal().events() - 1))
                ? warn(
                        name,
                        chiSquare,
                        "reduced χ²",
                        "The %d dips differ in depth by more than noise explains.",
                        d.signal().events())
                : pass(
                        name,
                        chiSquare,
                        "reduced χ²",
                        "The %d dips agree in depth.",
                        d.signal().events());
    }

    private static Check duration(Diagnostics d) {
        String name = "Duration against the star";
        if (d.star().densitySuns() == null) return untested(name, "The star's radius and mass are not both known.");
        if (!d.signal().isPeriodic()) return untested(name, "Without a period no duration is expected.");
        double ratio = d.durationRatio();
        String unit = "× a central transit";
        if (ratio > 1.6) {
            return warn(name, ratio, unit, "The dip lasts too long for this star, unless the orbit is very eccentric.");
        }
        return ratio < 0.25
                ? warn(
                        name,
                        ratio,
                        unit,
                        "The dip is too short for this star, unless it grazes or belongs to a smaller one.")
                : pass(name, ratio, unit, "The dip lasts as long as this star's density allows.");
    }

    private static Check gaps(Diagnostics d) {
        String name = "Nearness to gaps";
        double percent = 100 * d.surroundings().nearGapShare();
        return percent >= 50
                ? warn(name, percent, "%", "Half the signal or more lies beside gaps, where instruments misbehave.")
                : pass(name, percent, "%", "Most of the signal lies clear of gaps in the data.");
    }

    private static Check spacecraft(Diagnostics d, @Nullable Mission mission) {
        String name = "Spacecraft periods";
        if (mission == null) return untested(name, "The files do not say which telescope took them.");
        if (!d.signal().isPeriodic()) return untested(name, "There is no period to compare.");
        double nearest = Double.POSITIVE_INFINITY;
        for (Rhythm rhythm : RHYTHMS) {
            if (rhythm.mission != mission) continue;
            for (double multiple : RHYTHM_MULTIPLES) {
                double apart = Math.abs(Math.log(d.signal().periodDays() / (multiple * rhythm.periodDays)));
                if (apart < rhythm.tolerance) {
                    return warn(name, 100 * apart, "% apart", "The period keeps time with %s.", rhythm.name);
                }
                nearest = Math.min(nearest, apart);
            }
        }
        return pass(
                name, 100 * Math.expm1(nearest), "% apart", "The period matches no known rhythm of the spacecraft.");
    }

    private static Check centroid(Diagnostics d, Observation observation) {
        String name = "Centroid shift";
        if (!(observation.centroids() instanceof Observation.Centroids centroids)) {
            return untested(name, "The files hold no centroids.");
        }
        return CentroidShift.of(observation.curve(), centroids, d.signal())
                .map(shift -> shift.sigmas() > 5 && shift.sourcePixels() > 0.5
                        ? warn(
                                name,
                                shift.sigmas(),
                                "σ",
                                "The light's centre moves in the dip, as if a star %.1f pixels from it dims.",
                                shift.sourcePixels())
                        : pass(
                                name,
                                shift.sigmas(),
                                "σ",
                                "The light's centre does not move enough to point to a neighbour."))
                .orElseGet(() -> untested(name, "Too few centroids lie around the dips."));
    }

    private static Check pass(String name, double value, String unit, String sentence, Object... values) {
        return new Check(name, value, unit, Outcome.PASS, String.format(Locale.ROOT, sentence, values));
    }

    private static Check warn(String name, double value, String unit, String sentence, Object... values) {
        return new Check(name, value, unit, Outcome.WARN, String.format(Locale.ROOT, sentence, values));
    }

    private static Check untested(String name, String sentence) {
        return new Check(name, null, "", Outcome.UNTESTED, sentence);
    }
}
