package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.earthshade.habitability.Evaluation.RocCurve;
import org.earthshade.habitability.ThermalClass;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.classification.Label;
import org.tribuo.classification.evaluation.LabelEvaluationUtil;

/// Thermal classes predicted for unseen planets, pooled over draws or folds.
final class Tally {
    private static final String NON_HABITABLE = ThermalClass.NON_HABITABLE.label();
    private static final Predicate<String> HABITABLE = label -> !label.equals(NON_HABITABLE);
    private static final int ROC_STEPS = 100;

    private final List<Outcome> outcomes = new ArrayList<>();

    private record Outcome(String truth, String predicted, double habitableScore) {}

    void test(Model<Label> model, List<Example<Label>> examples) {
        for (var prediction : model.predict(examples)) {
            Label barren = prediction.getOutputScores().get(NON_HABITABLE);
            outcomes.add(new Outcome(
                    Learning.label(prediction.getExample()),
                    prediction.getOutput().getLabel(),
                    barren == null ? 1 : 1 - barren.getScore()));
        }
    }

    void add(ThermalClass truth, ThermalClass predicted) {
        outcomes.add(new Outcome(truth.label(), predicted.label(), predicted == ThermalClass.NON_HABITABLE ? 0 : 1));
    }

    double f1(ThermalClass thermalClass) {
        return f1(thermalClass.label()::equals);
    }

    double habitableF1() {
        return f1(HABITABLE);
    }

    double habitablePrecision() {
        return (double) count(HABITABLE, HABITABLE) / count(_ -> true, HABITABLE);
    }

    double areaUnderRoc() {
        return LabelEvaluationUtil.binaryAUCROC(positives(), scores());
    }

    /// At evenly spaced false-positive rates, to keep the stored file small.
    RocCurve roc(String classifier) {
        var full = LabelEvaluationUtil.generateROCCurve(positives(), scores());
        double[] falseRate = IntStream.rangeClosed(0, ROC_STEPS)
                .mapToDouble(i -> (double) i / ROC_STEPS)
                .toArray();
        double[] trueRate = new double[falseRate.length];
        int at = 0;
        for (int i = 0; i < falseRate.length; i++) {
            while (at + 1 < full.fpr.length && full.fpr[at + 1] <= falseRate[i]) at++;
            // Tied scores give a sloping segment.
            double slope = at + 1 == full.fpr.length
                    ? 0
                    : (full.tpr[at + 1] - full.tpr[at]) / (full.fpr[at + 1] - full.fpr[at]);
            trueRate[i] = Math.rint(1e4 * (full.tpr[at] + slope * (falseRate[i] - full.fpr[at]))) / 1e4;
        }
        return new RocCurve(classifier, falseRate, trueRate);
    }

    private double f1(Predicate<String> positive) {
        return 2.0 * count(positive, positive) / (count(positive, _ -> true) + count(_ -> true, positive));
    }

    private long count(Predicate<String> truth, Predicate<String> predicted) {
        return outcomes.stream()
                .filter(outcome -> truth.test(outcome.truth()) && predicted.test(outcome.predicted()))
                .count();
    }

    private boolean[] positives() {
        boolean[] positive = new boolean[outcomes.size()];
        for (int i = 0; i < positive.length; i++) {
            positive[i] = HABITABLE.test(outcomes.get(i).truth());
        }
        return positive;
    }

    private double[] scores() {
        return outcomes.stream().mapToDouble(Outcome::habitableScore).toArray();
    }
}
