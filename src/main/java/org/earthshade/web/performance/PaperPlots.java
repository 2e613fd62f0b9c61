package org.earthshade.web.performance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.model.PaperEvaluation;
import org.earthshade.model.PaperEvaluation.Bias;
import org.earthshade.model.PaperEvaluation.Curve;
import org.earthshade.model.PaperEvaluation.Detector;
import org.earthshade.model.PaperEvaluation.Result;
import org.earthshade.model.Reliability;
import org.earthshade.model.Share;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.earthshade.web.site.Plot;
import org.earthshade.web.site.Plot.Axis;
import org.earthshade.web.site.Plot.Mark;
import org.earthshade.web.site.Plot.Series;
import org.earthshade.web.site.Plot.Shape;
import org.earthshade.web.site.Plot.Tone;

/// The paper's figures for one of its two simulations, with every detector on each.
record PaperPlots(List<PaperEvaluation> evaluations, Variant variant) {
    Plot roc() {
        List<Series> series = new ArrayList<>();
        for (var evaluation : evaluations) {
            Curve roc = result(evaluation).roc();
            series.addAll(drawn(evaluation.detector(), percent(roc.x()), roc));
        }
        return new Plot(
                Axis.logarithmic("False positives (%)"),
                new Axis("Transits detected (%)", false, null, 100.0),
                series,
                List.of(),
                List.of(new Mark(100 * PaperEvaluation.FALSE_POSITIVE_RATE, Tone.FAINT, "")),
                false);
    }

    Plot reliability() {
        double[] ends = {0, 100};
        List<Series> series = new ArrayList<>(List.of(Series.of("", Shape.LINE, Tone.FAINT, ends, ends)));
        for (var evaluation : evaluations) {
            Reliability bins = result(evaluation).reliability();
            if (bins == null) continue;
            var observed = IntStream.range(0, bins.cases().length)
                    .mapToObj(i -> Share.of(Math.round(bins.observed()[i] * bins.cases()[i]), bins.cases()[i]))
                    .toList();
            series.addAll(drawn(evaluation.detector(), percent(bins.stated()), Curve.of(bins.stated(), observed)));
        }
        return Plot.of(
                Axis.linear("Probability given (%)").between(-2, 102),
                Axis.linear("Curves with a transit (%)").between(-2, 102),
                series);
    }

    /// The served network is left out: it would hide the paper's own.
    Plot bias(Bias bias) {
        List<Series> series = evaluations.stream()
                .filter(evaluation -> evaluation.detector() != Detector.SERVED)
                .flatMap(evaluation -> result(evaluation).biases().stream()
                        .filter(panel -> panel.bias() == bias)
                        .flatMap(panel ->
                                drawn(evaluation.detector(), panel.rate().x(), panel.rate()).stream()))
                .toList();
        double[] x = series.getFirst().x();
        return Plot.of(
                new Axis(bias.label(), x[x.length - 1] > 5 * x[0], null, null),
                new Axis(bias.countsMisses() ? "Missed (%)" : "False positives (%)", false, 0.0, null),
                series);
    }

    private Result result(PaperEvaluation evaluation) {
        return variant == Variant.CLEAN ? evaluation.clean() : evaluation.artifacts();
    }

    private static List<Series> drawn(Detector detector, double[] x, Curve curve) {
        Tone tone = switch (detector) {
            case BASELINE -> Tone.ROSE;
            case NETWORK -> Tone.BLUE;
            case SERVED -> Tone.GREEN;
            case PIPELINE -> Tone.AMBER;
        };
        double[] y = percent(curve.y());
        double[] halfHeights = new double[y.length];
        Arrays.setAll(halfHeights, i -> (curve.high()[i] - curve.low()[i]) / 2);
        return List.of(
                Series.of("", Shape.LINE, tone, x, y),
                Series.of(detector.label(), Shape.DOTS, tone, x, y).withErrors(percent(halfHeights)));
    }

    private static double[] percent(double[] shares) {
        return Arrays.stream(shares).map(share -> Math.rint(share * 1e5) / 1e3).toArray();
    }
}
