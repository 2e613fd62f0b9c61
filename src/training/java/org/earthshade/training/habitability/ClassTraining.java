package org.earthshade.training.habitability;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.earthshade.habitability.Cdhs;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.LeagueCondition;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Scorer;
import org.earthshade.habitability.TemperatureRules;
import org.earthshade.model.ModelCard;
import org.earthshade.model.ModelCard.Metric;
import org.earthshade.model.Models;
import org.earthshade.training.ModelFiles;
import org.tribuo.Example;
import org.tribuo.classification.Label;
import picocli.CommandLine.Command;

@Command(name = Scorer.CLASS_MODEL, description = "The nearest neighbours that give classes 1 to 5 from CDHS.")
public final class ClassTraining implements Callable<Integer> {
    static final int NEIGHBOURS = 7;
    static final List<String> CLASSES = List.of("1", "2", "3", "4", "5");
    /// The upper edges of classes 5 to 2, recovered from the labels that Bora et al. published.
    private static final List<Double> EDGES = List.of(1.260, 1.509, 1.792, 2.150);

    @Override
    public Integer call() throws IOException {
        List<Example<Label>> examples = examples(PhlCatalog.read(PhlCatalog.OF_BORA));
        byte[] onnx = OnnxExport.nearest(examples, NEIGHBOURS, CLASSES);
        double accuracy = accuracy(examples, NEIGHBOURS);
        ModelFiles.write(
                onnx,
                new ModelCard(
                        Scorer.CLASS_MODEL,
                        "The votes for classes 1 to 5 of a planet outside the Earth League.",
                        Models.sha256(onnx),
                        "Our CDHS of " + examples.size()
                                + " planets of the PHL Exoplanets Catalog of 2014 (PHL @ UPR Arecibo),"
                                + " labelled by the class edges of Bora et al. 2016.",
                        "Tribuo's K-NN with k = 7. No vote can tie: seven neighbours on a line span two classes at most.",
                        Learning.SEED,
                        ModelFiles.commit(),
                        Scorer.CLASS_INPUTS,
                        CLASSES,
                        List.of(new Metric("accuracy", accuracy, "Stratified 5-fold cross-validation in Tribuo.")),
                        List.of(
                                "The classes are bands of CDHS, and so of size. Class 5 does not mean likely habitable.")));
        System.out.printf("Wrote %s: accuracy %.3f.%n", Scorer.CLASS_MODEL, accuracy);
        return 0;
    }

    static int classOf(double score) {
        return CLASSES.size() - TemperatureRules.bin(EDGES, score);
    }

    /// The planets with a surface that are outside the League.
    static List<Example<Label>> examples(PhlCatalog catalog) {
        var examples = new ArrayList<Example<Label>>();
        for (PhlCatalog.Entry entry : catalog.entries()) {
            Parameters planet = Derivation.DEFAULT.complete(entry.planet().given());
            if (entry.planet().given().has(Quantity.SURFACE_TEMPERATURE)
                    && Cdhs.of(planet, CobbDouglas.CRS) instanceof Cdhs cdhs
                    && !Boolean.TRUE.equals(LeagueCondition.membership(planet, CobbDouglas.CRS))) {
                examples.add(example(classOf(cdhs.score()), cdhs.score()));
            }
        }
        return examples;
    }

    static Example<Label> example(int label, double score) {
        return Learning.example(Integer.toString(label), Scorer.CLASS_INPUTS, new float[] {(float) score});
    }

    static double accuracy(List<Example<Label>> examples, int neighbours) {
        var right = new ArrayList<Example<Label>>();
        Learning.crossValidate(examples, Learning::label, 1, (training, held) -> {
            var model = Learning.train(Learning.nearest(neighbours), training);
            for (Example<Label> example : held) {
                if (model.predict(example).getOutput().getLabel().equals(Learning.label(example))) right.add(example);
            }
        });
        return (double) right.size() / examples.size();
    }
}
