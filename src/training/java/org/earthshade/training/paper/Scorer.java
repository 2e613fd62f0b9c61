package org.earthshade.training.paper;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Pipeline;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Star;
import org.earthshade.model.OnnxModel;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Pair;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.earthshade.simulation.PaperTransit;
import org.earthshade.training.paper.Scores.Answer;
import org.earthshade.training.paper.Scores.Row;
import org.earthshade.vetting.PaperNetwork;

/// A detector, ready to be run over the paper's pairs.
record Scorer(String name, boolean givesProbabilities, Judge judge) {
    private static final int PAIRS_PER_REPORT = 2000;

    @FunctionalInterface
    interface Judge {
        Answer answer(Pair pair, boolean withTransit);
    }

    static Scorer baseline(Variant variant) {
        return new Scorer("baseline", false, (pair, withTransit) -> {
            double[] curve = pair.micromag(withTransit);
            var peak = Baseline.search(variant == Variant.ARTIFACTS ? Baseline.withoutBrightenings(curve) : curve);
            return new Answer(peak.zScore(), peak.periodMinutes() / Constants.MINUTES_PER_DAY);
        });
    }

    /// The served form goes the way of an upload, and a curve that it declines counts as a no.
    static Scorer network(Recipe recipe, OnnxModel model) {
        var served = new PaperNetwork(model);
        return new Scorer(recipe.modelName(), true, (pair, withTransit) -> {
            Double probability = recipe == Recipe.SERVED
                    ? served.assess(pair.observation(withTransit).curve()).probability()
                    : Double.valueOf(
                            PaperNetwork.probability(PaperNetwork.logOdds(model, recipe.input(pair, withTransit))));
            return new Answer(probability == null ? 0 : probability, null);
        });
    }

    /// The models and code that serve uploads, told only the range of periods.
    static Scorer pipeline() {
        Pipeline pipeline = Pipeline.load().on(Cores.ONE);
        var options = new AnalysisOptions(
                PaperTransit.MIN_PERIOD_MINUTES / Constants.MINUTES_PER_DAY,
                PaperTransit.MAX_PERIOD_MINUTES / Constants.MINUTES_PER_DAY,
                AnalysisOptions.DEFAULT_MAX_CANDIDATES,
                Star.UNKNOWN,
                List.of());
        return new Scorer("pipeline", true, (pair, withTransit) -> {
            Pipeline.Best best = pipeline.detect(pair.observation(withTransit), options);
            return new Answer(best.transitProbability(), best.periodDays());
        });
    }

    Scores score(Split split, Variant variant, int pairs, PrintWriter progress) {
        var done = new AtomicInteger();
        var rows = IntStream.range(0, pairs).parallel().mapToObj(index -> {
            Pair pair = PaperSimulator.pair(split, index, variant);
            var row = new Row(pair, judge.answer(pair, false), judge.answer(pair, true));
            int count = done.incrementAndGet();
            if (count % PAIRS_PER_REPORT == 0) progress.printf("%s, %s: %d of %d pairs%n", name, variant, count, pairs);
            return row;
        });
        return new Scores(rows.toList(), givesProbabilities);
    }
}
