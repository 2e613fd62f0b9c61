package org.earthshade.vetting;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.earthshade.search.Kinship;
import org.earthshade.search.Signal;

/// The candidate network's inputs. Training and serving both make them here; changing them means retraining.
public final class Features {
    private record Feature(String name, ToDoubleFunction<Diagnostics> value) {}

    private static final List<Feature> ALL = new ArrayList<>();

    static {
        addStrength();
        addGeometry();
        addAgreement();
        addFold();
        addContext();
        addView("transit", Views.TRANSIT_BINS, Views::transit, value -> Math.clamp(value, -1.5, 2.5));
        addView("flanks", Views.FLANK_BINS, Views::flanks, value -> squash(4 * value));
        addView("orbit", 2 * Views.ORBIT_CYCLES.length, Views::orbit, value -> squash(20 * value));
        addView("response", Views.SHIFTS.length, Views::response, value -> Math.clamp(value, -1.5, 1.5));
        addView("widths", Views.WIDTHS.length, Views::widths, value -> Math.clamp(value, -1.5, 1.5));
    }

    public static final List<String> NAMES = ALL.stream().map(Feature::name).toList();

    private Features() {}

    public static float[] of(Diagnostics diagnostics) {
        float[] values = new float[ALL.size()];
        for (int i = 0; i < values.length; i++) {
            double value = ALL.get(i).value.applyAsDouble(diagnostics);
            values[i] = Double.isNaN(value) ? 0 : (float) Math.clamp(value, -20, 20);
        }
        return values;
    }

    private static void addStrength() {
        add("snr", d -> log(d.signal().snr(), 2));
        add("snrNearThreshold", d -> Math.clamp(d.signal().snr(), 3, 12));
        add("scoreNearThreshold", d -> Math.clamp(d.signal().score(), 3, 12));
        add("evidence", d -> squash(d.signal().evidence() / 4));
        add("scoreShare", d -> Math.clamp(d.signal().score() / d.signal().snr(), 0, 1));
        add("firstSnrNearThreshold", d -> Math.clamp(d.subject().detection().firstSnr(), 3, 12));
        add("snrGrowth", d -> log(d.signal().snr() / d.subject().detection().firstSnr(), 0.3));
        add("trials", d -> d.signal().logTrials());
        add("events", d -> log(d.signal().events(), 1));
        add("lone", d -> d.signal().isPeriodic() ? 0 : 1);
        add("twoEvents", d -> d.signal().events() == 2 ? 1 : 0);
    }

    private static void addGeometry() {
        add("period", d -> Math.log(d.periodOrLeastDays()));
        add("duration", d -> Math.log(d.subject().outline().durationDays()));
        add("duty", d -> d.subject().outline().durationDays() / d.periodOrLeastDays());
        add(
                "cellsPerEvent",
                d -> Math.log(Math.min(
                        12, d.signal().durationDays() / d.subject().quiet().cellDays())));
        add("depth", d -> log(d.subject().outline().depth(), 1e-5));
        add("depthAbovePlanets", d -> log(d.subject().outline().depth(), 0.01));
        add(
                "unmatchedDepth",
                d -> log(d.subject().outline().depth() / d.signal().depth(), 1));
        add("starRadiusKnown", d -> d.star().radiusSuns() == null ? 0 : 1);
        add("starDensityKnown", d -> d.star().densitySuns() == null ? 0 : 1);
        add("radius", d -> d.radiusEarths() instanceof Double radius ? log(radius / 8, 0.1) : 0);
        add("radiusAbovePlanets", d -> d.radiusEarths() instanceof Double radius ? log(radius / 14, 1) : 0);
        add("durationRatio", d -> Math.log(d.durationRatio()));
        add(
                "pointedness",
                d -> Math.clamp(d.views().pointedness(), -0.5, 1)
                        * Math.min(1, d.signal().snr() / 30));
    }

    private static void addAgreement() {
        add("strongestShare", d -> Math.clamp(d.agreement().strongestShare(), 0, 1.5));
        add("snrWithoutStrongest", d -> Math.clamp(d.agreement().snrWithoutStrongest(), 0, 12));
        add("chiSquare", d -> log(d.agreement().chiSquare(), 0.3));
        add("tolerantChiSquare", d -> log(d.agreement().tolerantChiSquare(), 0.3));
        add("medianOverMeanDepth", d -> Math.clamp(d.agreement().medianOverMeanDepth(), 0, 1.5));
        add("brighteningShare", d -> d.agreement().brighteningShare());
        add("oddEvenSigmas", d -> squash(d.agreement().oddEvenSigmas() / 3));
        add(
                "oddEvenShare",
                d -> squash(20 * d.agreement().oddEvenShare())
                        * Math.min(1, d.agreement().oddEvenSigmas() / 4));
        add("halvesSigmas", d -> squash(d.agreement().halvesSigmas() / 3));
    }

    private static void addFold() {
        add("secondary", d -> squash(d.fold().secondary() / 4));
        add(
                "secondaryLead",
                d -> squash(d.fold().secondary()
                        - Math.max(d.fold().tertiary(), d.fold().bump())));
        add(
                "secondaryDepthShare",
                d -> d.fold().hasSecondary()
                        ? squash(30 * d.fold().secondaryDepth() / d.signal().depth())
                        : 0);
        add("secondaryDepth", d -> d.fold().hasSecondary() ? log(d.fold().secondaryDepth() / 1e-5, 1) : 0);
        add("secondaryOffCentre", d -> squash(Math.abs(d.fold().secondaryPhase() - 0.5) * 50));
        add("opposite", d -> squash(d.fold().opposite() / 3));
        add("tertiaryShare", d -> Math.clamp(d.fold().tertiary() / d.signal().snr(), 0, 1.5));
        add("bumpShare", d -> Math.clamp(d.fold().bump() / d.signal().snr(), 0, 1.5));
        add("foldScatter", d -> log(d.fold().scatter(), 0.3));
    }

    private static void addContext() {
        add("coverage", d -> d.surroundings().coverage());
        add("flankCoverage", d -> d.surroundings().flankCoverage());
        add("nearGapShare", d -> d.surroundings().nearGapShare());
        add("snrAwayFromGaps", d -> Math.clamp(d.surroundings().snrAwayFromGaps(), 0, 12));
        add("rivalry", d -> log(Math.min(d.surroundings().rivalry(), 5), 0.02));
        add("localScatter", d -> log(d.surroundings().localScatter(), 0.3));
        add("deepestDip", d -> log(d.surroundings().deepestDip(), 2));
        add("highestBump", d -> log(d.surroundings().highestBump(), 2));
        add("outlierShare", d -> log(d.surroundings().outlierShare(), 1e-3));
        add("skewness", d -> squash(3 * d.surroundings().skewness()));
        add("redness", d -> log(d.subject().quiet().redness(d.signal().durationDays()), 0.5));
        add(
                "rednessSlope",
                d -> log(
                        d.subject().quiet().redness(d.signal().durationDays())
                                / d.subject().quiet().redness(d.signal().durationDays() / 3),
                        0.5));
        add("coveredDays", d -> log(d.subject().quiet().coveredDays(), 1));
        add(
                "periodOctaves",
                d -> log(
                        Math.log(d.subject().range().maxDays()
                                / d.subject().range().minDays()),
                        0.5));
        add(
                "earlierPeriodic",
                d -> Math.log1p(d.subject().earlier().stream()
                        .filter(Signal::isPeriodic)
                        .count()));
        add(
                "earlierLone",
                d -> Math.log1p(d.subject().earlier().stream()
                        .filter(s -> !s.isPeriodic())
                        .count()));
        add(
                "earlierDepth",
                d -> log(
                        d.subject().earlier().stream()
                                        .mapToDouble(Signal::depth)
                                        .max()
                                        .orElse(0)
                                / d.signal().depth(),
                        1));
        add(
                "earlierHarmonic",
                d -> d.subject().earlier().stream()
                                .anyMatch(s -> Kinship.isHarmonic(
                                        s, d.signal(), d.subject().quiet().spanDays()))
                        ? 1
                        : 0);
        add(
                "earlierGiant",
                d -> d.subject().earlier().stream().anyMatch(s -> s.depth() > 0.004 && s.periodDays() < 10) ? 1 : 0);
        add("companions", d -> Math.log1p(d.subject().detection().companions().size()));
    }

    private static void add(String name, ToDoubleFunction<Diagnostics> value) {
        ALL.add(new Feature(name, value));
    }

    private static void addView(String name, int bins, Function<Views, double[]> view, DoubleUnaryOperator scale) {
        for (int i = 0; i < bins; i++) {
            int bin = i;
            add(name + "View" + bin, d -> scale.applyAsDouble(view.apply(d.views())[bin]));
        }
    }

    private static double log(double value, double floor) {
        return Math.log(value > floor ? value : floor);
    }

    /// Linear near zero and logarithmic far from it.
    private static double squash(double value) {
        return Math.copySign(Math.log1p(Math.abs(value)), value);
    }
}
