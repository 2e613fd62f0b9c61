package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Evaluation;
import org.earthshade.habitability.Evaluation.Row;
import org.earthshade.habitability.Evaluation.Section;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.ThermalClass;
import org.earthshade.training.ModelFiles;
import org.earthshade.training.habitability.PhlCatalog.Entry;
import org.earthshade.training.habitability.TreeTraining.View;
import org.jspecify.annotations.Nullable;
import org.tribuo.Example;
import org.tribuo.classification.Label;
import picocli.CommandLine.Command;

@Command(name = "habitability", description = "Saha et al.'s tables and experiments beside our values.")
public final class HabitabilityEvaluation implements Runnable {
    private static final List<Quantity> BASIC =
            List.of(Quantity.RADIUS, Quantity.MASS, Quantity.FLUX, Quantity.STAR_TEFF);

    @Override
    public void run() {
        PhlCatalog catalog = PhlCatalog.read(PhlCatalog.OF_THE_PAPER);
        var sections = new ArrayList<Section>();
        sections.add(print(wholeCatalog(catalog)));
        var balanced = new BalancedProtocol(catalog);
        sections.add(print(balanced.section()));
        new PaperTables(catalog).sections().forEach(section -> sections.add(print(section)));
        sections.add(print(RuleTraining.evaluate(catalog)));
        ModelFiles.writeJson(Evaluation.FILE, new Evaluation(sections, balanced.curves()));
    }

    private static Section wholeCatalog(PhlCatalog catalog) {
        List<Entry> planets = TreeTraining.inClasses(catalog.entries());
        List<Entry> later = TreeTraining.laterPlanets();
        return new Section(
                "The served trees",
                "F1 in stratified five-fold cross-validation on all " + planets.size()
                        + " planets of the 2017 PHL catalog,"
                        + " five repeats, and on " + later.size()
                        + " planets found from 2018, of which few are habitable."
                        + " The classes are a formula of PHL's that the trees imitate, and the served inputs use relations"
                        + " recovered from that catalog: agreeing with it is no evidence of habitability.",
                List.of("Inputs", "Psychroplanet", "Mesoplanet", "Habitable or not", "Later planets"),
                2,
                List.of(
                        trees(
                                "Served: radius, flux, and zone and temperature derived",
                                planets,
                                later,
                                TreeTraining::served),
                        trees(
                                "Radius, mass, flux and star, nothing derived",
                                planets,
                                later,
                                HabitabilityEvaluation::basic),
                        row("The rule, with no learning", byRule(planets), byRule(later))));
    }

    private static @Nullable Example<Label> basic(Entry entry) {
        float[] values = new float[BASIC.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) entry.planet().given().orNaN(BASIC.get(i));
        }
        var example = Learning.example(
                entry.thermalClass().label(), BASIC.stream().map(Quantity::key).toList(), values);
        return example.size() == 0 ? null : example;
    }

    private static Row trees(String label, List<Entry> planets, List<Entry> later, View view) {
        return row(
                label,
                TreeTraining.crossValidate(planets, view),
                TreeTraining.test(new Tally(), TreeTraining.train(planets, view), later, view));
    }

    private static Tally byRule(List<Entry> planets) {
        var tally = new Tally();
        for (Entry planet : planets) {
            ThermalClass said = ThermalClass.byRule(TreeTraining.asUsersKnowIt(planet, Derivation.PAPER));
            tally.add(planet.thermalClass(), Objects.requireNonNullElse(said, ThermalClass.NON_HABITABLE));
        }
        return tally;
    }

    private static Row row(String label, Tally catalog, Tally later) {
        return Row.of(
                label,
                catalog.f1(ThermalClass.PSYCHROPLANET),
                catalog.f1(ThermalClass.MESOPLANET),
                catalog.habitableF1(),
                later.habitableF1());
    }

    private static Section print(Section section) {
        System.out.println("\n" + section.title() + "\n" + section.method());
        int width = section.rows().stream()
                        .mapToInt(row -> row.label().length())
                        .max()
                        .orElse(0)
                + 2;
        List<String> headings = section.columns().subList(1, section.columns().size());
        printLine(section.columns().getFirst(), width, headings, headings);
        section.rows().forEach(row -> printLine(row.label(), width, section.cells(row), headings));
        return section;
    }

    private static void printLine(String label, int width, List<String> cells, List<String> headings) {
        var line = new StringBuilder(("%-" + Math.max(width, 10) + "s").formatted(label));
        for (int i = 0; i < cells.size(); i++) {
            line.append(("%" + (Math.max(headings.get(i).length(), 6) + 2) + "s").formatted(cells.get(i)));
        }
        System.out.println(line);
    }
}
