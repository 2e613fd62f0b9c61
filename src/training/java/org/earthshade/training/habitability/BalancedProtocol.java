package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.earthshade.habitability.Evaluation.RocCurve;
import org.earthshade.habitability.Evaluation.Row;
import org.earthshade.habitability.Evaluation.Section;
import org.earthshade.habitability.ThermalClass;
import org.earthshade.habitability.ThermalTrees;
import org.earthshade.training.habitability.PhlCatalog.Entry;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.Trainer;
import org.tribuo.classification.Label;
import org.tribuo.classification.liblinear.LibLinearClassificationTrainer;
import org.tribuo.classification.liblinear.LinearClassificationType;
import org.tribuo.classification.libsvm.LibSVMClassificationTrainer;
import org.tribuo.classification.libsvm.SVMClassificationType;
import org.tribuo.common.libsvm.KernelType;
import org.tribuo.common.libsvm.SVMParameters;
import org.tribuo.transform.TransformTrainer;
import org.tribuo.transform.TransformationMap;
import org.tribuo.transform.transformations.MeanStdDevTransformation;

/// The paper's experiment: draw 13 planets of each class, train on 9, test on 4, and pool many draws.
final class BalancedProtocol {
    private static final int DRAWS = 300;
    private static final int DRAWN = 13;
    private static final int TRAINED_ON = 9;
    /// Classing the whole catalog is the slow part, and a few draws fix its precision well enough.
    private static final int DRAWS_ON_THE_REST = 5;

    private final List<Entry> planets;
    private final List<Row> rows = new ArrayList<>();
    private final List<RocCurve> curves = new ArrayList<>();

    BalancedProtocol(PhlCatalog catalog) {
        planets = TreeTraining.inClasses(catalog.entries());
        PaperColumns all = PaperColumns.all(catalog.table());
        rows.add(Row.of("The paper reports", 0.94, 0.95, Double.NaN, Double.NaN));
        run("Trees, the authors' settings (5 rounds)", Learning.trees(5, 8, 0.1), all);
        curves.add(run("Trees, 50 rounds", Learning.trees(50, 3, 0.3), all).roc("Boosted trees"));
        run(
                "Trees on radius, mass, flux and star alone",
                Learning.trees(50, 3, 0.3),
                PaperColumns.basic(catalog.table()));
        curves.add(run("SVM, radial kernel", standardised(svm(all.names().size())), all)
                .roc("SVM"));
        curves.add(run("K-NN, k = 3", standardised(Learning.nearest(3)), all).roc("K-NN"));
        curves.add(run("Logistic regression", standardised(logistic()), all).roc("Linear"));
    }

    Section section() {
        return new Section(
                "The paper's balanced protocol",
                "13 planets of each class from the 2017 catalog, 9 to train and 4 to test, pooled over 300 draws, on"
                        + " the authors' 45 columns with gaps filled class by class. Both give the label away, and the last figure (5 draws)"
                        + " shows how few of the planets that such a model calls habitable are: none of these is served.",
                List.of("Classifier", "F1 psychroplanet", "F1 mesoplanet", "Area under ROC", "Precision on the rest"),
                2,
                rows);
    }

    List<RocCurve> curves() {
        return curves;
    }

    private Tally run(String label, Trainer<Label> trainer, PaperColumns columns) {
        List<List<Example<Label>>> byClass = ThermalTrees.CLASSES.stream()
                .map(each -> columns.meanFilled(planets.stream()
                        .filter(planet -> planet.thermalClass() == each)
                        .toList()))
                .toList();
        // Every classifier meets the same draws.
        var random = new Random(Learning.SEED);
        var held = new Tally();
        var rest = new Tally();
        for (int draw = 0; draw < DRAWS; draw++) {
            byClass.forEach(members -> Collections.shuffle(members, random));
            Model<Label> model = Learning.train(trainer, slice(byClass, 0, TRAINED_ON));
            held.test(model, slice(byClass, TRAINED_ON, DRAWN));
            if (draw < DRAWS_ON_THE_REST) rest.test(model, slice(byClass, TRAINED_ON, Integer.MAX_VALUE));
        }
        rows.add(Row.of(
                label,
                held.f1(ThermalClass.PSYCHROPLANET),
                held.f1(ThermalClass.MESOPLANET),
                held.areaUnderRoc(),
                rest.habitablePrecision()));
        return held;
    }

    private static List<Example<Label>> slice(List<List<Example<Label>>> byClass, int from, int to) {
        return byClass.stream()
                .flatMap(members -> members.stream().limit(to).skip(from))
                .toList();
    }

    private static Trainer<Label> standardised(Trainer<Label> trainer) {
        return new TransformTrainer<>(trainer, new TransformationMap(List.of(new MeanStdDevTransformation())));
    }

    private static Trainer<Label> svm(int features) {
        var parameters =
                new SVMParameters<>(new SVMClassificationType(SVMClassificationType.SVMMode.C_SVC), KernelType.RBF);
        parameters.setGamma(1.0 / features);
        parameters.setCost(10);
        parameters.setProbability();
        libsvm.svm.svm_set_print_string_function(_ -> {});
        return new LibSVMClassificationTrainer(parameters, Learning.SEED);
    }

    private static Trainer<Label> logistic() {
        return new LibLinearClassificationTrainer(
                new LinearClassificationType(LinearClassificationType.LinearType.L2R_LR), 1, 0.01);
    }
}
