package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.Trainer;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.ensemble.VotingCombiner;
import org.tribuo.classification.xgboost.XGBoostClassificationTrainer;
import org.tribuo.common.nearest.KNNModel;
import org.tribuo.common.nearest.KNNTrainer;
import org.tribuo.impl.ArrayExample;
import org.tribuo.math.distance.L2Distance;
import org.tribuo.math.neighbour.NeighboursQueryFactoryType;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/// The little that the experiments need of Tribuo.
final class Learning {
    static final long SEED = 2018;
    static final int FOLDS = 5;

    private static final LabelFactory LABELS = new LabelFactory();
    /// Held, because the logging system forgets the level of a logger that nothing refers to.
    private static final Logger TRIBUO_LOG = Logger.getLogger("org.tribuo");

    static {
        TRIBUO_LOG.setLevel(Level.WARNING);
    }

    private Learning() {}

    /// A NaN is left out, which XGBoost reads as missing.
    static Example<Label> example(String label, List<String> names, float[] values) {
        var example = new ArrayExample<>(new Label(label));
        for (int i = 0; i < values.length; i++) {
            if (!Float.isNaN(values[i])) example.add(names.get(i), values[i]);
        }
        return example;
    }

    static String label(Example<Label> example) {
        return example.getOutput().getLabel();
    }

    static Model<Label> train(Trainer<Label> trainer, List<Example<Label>> examples) {
        return trainer.train(new MutableDataset<>(examples, new SimpleDataSourceProvenance("planets", LABELS), LABELS));
    }

    static Trainer<Label> trees(int rounds, int depth, double rate) {
        // XGBoost would otherwise estimate a base score, which its dump of the trees leaves out.
        return new XGBoostClassificationTrainer(
                rounds,
                new HashMap<>(Map.<String, Object>of(
                        "objective",
                        "multi:softprob",
                        "max_depth",
                        depth,
                        "eta",
                        rate,
                        "base_score",
                        0.5,
                        "tree_method",
                        "exact",
                        "nthread",
                        1,
                        "verbosity",
                        0,
                        "seed",
                        SEED)));
    }

    static Trainer<Label> nearest(int neighbours) {
        return new KNNTrainer<>(
                neighbours,
                new L2Distance(),
                1,
                new VotingCombiner(),
                KNNModel.Backend.STREAMS,
                NeighboursQueryFactoryType.BRUTE_FORCE);
    }

    /// Hands each stratified fold's training and test rows to `trial`.
    static <T> void crossValidate(
            List<T> rows, Function<T, String> stratum, int repeats, BiConsumer<List<T>, List<T>> trial) {
        var random = new Random(SEED);
        for (int repeat = 0; repeat < repeats; repeat++) {
            var dealt = new ArrayList<>(rows);
            Collections.shuffle(dealt, random);
            dealt.sort(Comparator.comparing(stratum));
            for (int fold = 0; fold < FOLDS; fold++) trial.accept(part(dealt, fold, false), part(dealt, fold, true));
        }
    }

    private static <T> List<T> part(List<T> dealt, int fold, boolean inFold) {
        return IntStream.range(0, dealt.size())
                .filter(i -> (i % FOLDS == fold) == inFold)
                .mapToObj(dealt::get)
                .toList();
    }
}
