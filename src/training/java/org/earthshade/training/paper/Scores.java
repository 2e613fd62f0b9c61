package org.earthshade.training.paper;

import static org.earthshade.model.PaperEvaluation.FALSE_POSITIVE_RATE;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.earthshade.astro.Constants;
import org.earthshade.model.PaperEvaluation.Bias;
import org.earthshade.model.PaperEvaluation.Curve;
import org.earthshade.model.PaperEvaluation.Panel;
import org.earthshade.model.PaperEvaluation.Result;
import org.earthshade.model.Reliability;
import org.earthshade.model.Share;
import org.earthshade.simulation.PaperNoise;
import org.earthshade.simulation.PaperSimulator.Pair;
import org.earthshade.simulation.PaperTransit;
import org.jspecify.annotations.Nullable;

/// What one detector made of a set of pairs, and the paper's figures from that.
record Scores(List<Row> rows, boolean areProbabilities) {
    private static final double PERIOD_TOLERANCE = 0.005;
    private static final int BIAS_BINS = 14;

    /// A detector's answer for one curve.
    record Answer(double score, @Nullable Double periodDays) {}

    record Row(PaperNoise noise, PaperTransit transit, double effectiveSnr, Answer without, Answer with) {
        Row(Pair pair, Answer without, Answer with) {
            this(pair.noise(), pair.transit(), pair.effectiveSnr(), without, with);
        }

        boolean hasRightPeriod() {
            double truth = transit.periodMinutes() / Constants.MINUTES_PER_DAY;
            return with.periodDays != null && Math.abs(with.periodDays / truth - 1) < PERIOD_TOLERANCE;
        }

        double value(Bias bias) {
            return switch (bias) {
                case MISS_SNR -> effectiveSnr;
                case MISS_RED, ALARM_RED -> noise.redMicromag() / noise.totalMicromag();
                case MISS_SPOTS, ALARM_SPOTS -> noise.spotMicromag() / noise.totalMicromag();
                case MISS_WHITE, ALARM_WHITE -> noise.whiteMicromag() / noise.totalMicromag();
                case MISS_RED_TIME -> noise.redMinutes() / transit.durationMinutes();
                case MISS_ROTATION -> noise.rotationMinutes() / transit.periodMinutes();
                case MISS_SPOT_LIFE -> noise.spotLifeMinutes() / transit.periodMinutes();
                case ALARM_RED_TIME -> noise.redMinutes() / noise.rotationMinutes();
            };
        }
    }

    Result result() {
        double[] noise = rows.stream().mapToDouble(row -> row.without.score).toArray();
        double[] transit = rows.stream().mapToDouble(row -> row.with.score).toArray();
        var roc = new Roc(noise, transit);
        double threshold = roc.threshold(FALSE_POSITIVE_RATE);
        List<Row> found =
                rows.stream().filter(row -> row.with.score > threshold).toList();
        // Eight steps a decade, from the rate of five false alarms.
        double[] rates = IntStream.range(-32, 0)
                .mapToDouble(step -> threeFigures(Math.pow(10, step / 8.0)))
                .filter(rate -> rate * rows.size() >= 5)
                .toArray();
        return new Result(
                roc.detected(FALSE_POSITIVE_RATE).getFirst(),
                rows.size() - found.size(),
                (int) DoubleStream.of(noise).filter(score -> score > threshold).count(),
                found.stream().allMatch(row -> row.with.periodDays == null)
                        ? null
                        : Share.of(found.stream().filter(Row::hasRightPeriod).count(), found.size()),
                areProbabilities ? Reliability.of(noise, transit) : null,
                Curve.of(rates, roc.detected(rates)),
                Arrays.stream(Bias.values()).map(bias -> panel(bias, threshold)).toList());
    }

    /// Bins of equal count, each placed at its median.
    private Panel panel(Bias bias, double threshold) {
        List<Row> sorted = rows.stream()
                .sorted(Comparator.comparingDouble(row -> row.value(bias)))
                .toList();
        double[] x = new double[BIAS_BINS];
        List<Share> rates = new ArrayList<>();
        for (int i = 0; i < BIAS_BINS; i++) {
            List<Row> bin = sorted.subList(i * sorted.size() / BIAS_BINS, (i + 1) * sorted.size() / BIAS_BINS);
            x[i] = threeFigures(bin.get(bin.size() / 2).value(bias));
            long wrong = bin.stream()
                    .filter(row -> bias.countsMisses() ? row.with.score <= threshold : row.without.score > threshold)
                    .count();
            rates.add(Share.of(wrong, bin.size()));
        }
        return new Panel(bias, Curve.of(x, rates));
    }

    private static double threeFigures(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(3)).doubleValue();
    }
}
