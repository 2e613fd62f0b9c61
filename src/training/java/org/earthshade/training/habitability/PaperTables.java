package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.earthshade.habitability.Cdhs;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Dossier;
import org.earthshade.habitability.Evaluation.Row;
import org.earthshade.habitability.Evaluation.Section;
import org.earthshade.habitability.LeagueCondition;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.Scorer;
import org.earthshade.habitability.ThermalTrees;
import org.earthshade.table.Table;
import org.earthshade.table.Tables;
import org.earthshade.training.ProjectFolders;
import org.earthshade.training.habitability.ElasticityFit.Elasticities;
import org.earthshade.training.habitability.ElasticityFit.Returns;
import org.earthshade.training.habitability.PhlCatalog.Entry;
import org.jspecify.annotations.Nullable;
import org.tribuo.Example;
import org.tribuo.classification.Label;

/// The tables of Saha et al. 2018 and Bora et al. 2016, computed again from the catalogs that they used.
final class PaperTables {
    private static final double MATCH = 1e-5;

    private final PhlCatalog of2014 = PhlCatalog.read(PhlCatalog.OF_BORA);
    private final PhlCatalog of2017;
    private final Entry proxima = PhlCatalog.read(PhlCatalog.OF_PROXIMA).named("Proxima b");

    private record Published(Entry entry, double drs, double crs, int habitabilityClass) {}

    PaperTables(PhlCatalog of2017) {
        this.of2017 = of2017;
    }

    List<Section> sections() {
        return List.of(proximaIndices(), elasticities(), scores(), treeClasses(), bora());
    }

    private Section proximaIndices() {
        Dossier ours = Dossier.of(proxima.planet(), Derivation.DEFAULT);
        Cdhs crs = Objects.requireNonNull(ours.crs());
        Cdhs drs = Objects.requireNonNull(ours.drs());
        return new Section(
                "Table 1: Proxima b",
                "The paper's Table 1 swaps CRS and DRS, and repeats the mass-flux score as the radius-flux one.",
                List.of("Index", "Ours", "Paper"),
                4,
                List.of(
                        Row.of(
                                "ESI, four inputs",
                                orNaN(ours.score().habitability().esi()),
                                0.9088),
                        Row.of(
                                "ESI, radius and flux",
                                orNaN(ours.score().habitability().esiRadiusFlux()),
                                0.8692),
                        Row.of("ESI, mass and flux", orNaN(ours.esiMassFlux()), 0.849),
                        Row.of("CDHS, four inputs, CRS", crs.score(), 1.095255),
                        Row.of("CDHS, four inputs, DRS", drs.score(), 1.08297),
                        Row.of(
                                "CDHS, mass and flux, CRS",
                                Objects.requireNonNull(crs.massFlux()).value(),
                                1.196),
                        Row.of(
                                "CDHS, mass and flux, DRS",
                                Objects.requireNonNull(drs.massFlux()).value(),
                                1.168),
                        Row.of(
                                "CDHS, radius and flux, CRS",
                                Objects.requireNonNull(crs.radiusFlux()).value(),
                                Double.NaN),
                        Row.of(
                                "CDHS, radius and flux, DRS",
                                Objects.requireNonNull(drs.radiusFlux()).value(),
                                Double.NaN)));
    }

    private Section elasticities() {
        List<double[]> all = of2014.entries().stream()
                .map(entry -> entry.planet().given())
                .filter(planet -> planet.has(Quantity.SURFACE_TEMPERATURE) && planet.has(Quantity.DENSITY))
                .map(planet -> new double[] {planet.orNaN(Quantity.RADIUS), planet.orNaN(Quantity.DENSITY)})
                .toList();
        List<double[]> oneCorner =
                all.stream().filter(pair -> pair[0] > Math.max(1, pair[1])).toList();
        var rows = new ArrayList<Row>();
        for (Returns returns : Returns.values()) {
            double published = switch (returns) {
                case IRS -> 1.8;
                case CRS -> 0.9;
                case DRS -> 0.8;
            };
            addFits(rows, returns, "radius leads (" + oneCorner.size() + " planets)", oneCorner, published);
            addFits(rows, returns, "all " + all.size() + " planets", all, published);
        }
        return new Section(
                "Tables 2-4: elasticities",
                "Interior scores of the 2014 catalog, found by stochastic gradient ascent and then fitted by least"
                        + " squares (LS) and quadratic programming (QP). The paper's values return for planets whose"
                        + " radius is the larger input and above 1, as they must: the fit recovers the exponents that"
                        + " made the scores. They are not constants of nature. IRS is increasing returns, α + β ≤ 1.9.",
                List.of("Returns and sample", "α by LS", "β by LS", "α by QP", "β by QP", "α, paper", "β, paper"),
                3,
                rows);
    }

    private static void addFits(
            List<Row> rows, Returns returns, String sample, List<double[]> inputs, double published) {
        var random = new Random(Learning.SEED);
        double[] scores = inputs.stream()
                .mapToDouble(pair -> GradientAscent.maximum(pair, returns.largestSum, returns == Returns.CRS, random))
                .toArray();
        var fit = new ElasticityFit(inputs, scores);
        Elasticities free = fit.leastSquares();
        Elasticities bound = fit.constrained(returns);
        rows.add(Row.of(
                returns + ", " + sample, free.alpha(), free.beta(), bound.alpha(), bound.beta(), published, 0.1));
    }

    private List<Published> referencePlanets() {
        return List.of(
                new Published(of2014.named("Kepler-186 f"), 1.075074, 1.086295, 6),
                new Published(proxima, 1.08297, 1.095255, 6),
                new Published(of2014.named("GJ 163 c"), Double.NaN, 1.754, 6),
                new Published(of2017.named("TRAPPIST-1 b"), 1.0318, 1.0410, 5),
                new Published(of2017.named("TRAPPIST-1 c"), 1.14084, 1.1589, 5),
                new Published(of2017.named("TRAPPIST-1 d"), 0.9642, 0.8870, 5),
                new Published(of2017.named("TRAPPIST-1 e"), 0.9722, 0.9093, 6),
                new Published(of2017.named("TRAPPIST-1 f"), 0.9803, 0.9826, 6),
                new Published(of2017.named("TRAPPIST-1 g"), 1.0951, 1.1085, 6),
                new Published(of2017.named("TRAPPIST-1 h"), 0.9511, 0.8025, 5));
    }

    private Section scores() {
        var rows = new ArrayList<Row>();
        for (Published paper : referencePlanets()) {
            Score ours = Scorer.score(paper.entry().planet(), Derivation.DEFAULT);
            rows.add(Row.of(
                    ours.name(),
                    orNaN(ours.habitability().cdhsCrs()),
                    paper.crs(),
                    orNaN(ours.habitability().cdhsDrs()),
                    paper.drs(),
                    orNaN(ours.habitabilityClass()),
                    paper.habitabilityClass()));
        }
        return new Section(
                "Tables 5-6: scores and classes",
                "From the catalog rows that the authors used. Their TRAPPIST-1 f fits a density of 0.60, not the listed 0.59.",
                List.of("Planet", "CRS", "CRS, paper", "DRS", "DRS, paper", "Class", "Class, paper"),
                4,
                rows);
    }

    private Section treeClasses() {
        List<Entry> shown = referencePlanets().stream().map(Published::entry).toList();
        List<Entry> others = TreeTraining.inClasses(of2017.entries()).stream()
                .filter(entry -> !entry.planet().name().matches("TRAPPIST-1 .|Proxima.*|Kepler-186 f|GJ 163 c"))
                .toList();
        var model = TreeTraining.train(others, TreeTraining::served);
        var rows = new ArrayList<Row>();
        for (Entry entry : shown) {
            var shares = model.predict(Objects.requireNonNull(TreeTraining.served(entry)))
                    .getOutputScores();
            rows.add(Row.of(
                    entry.planet().name() + " (listed as "
                            + entry.thermalClass().label() + ")",
                    TreeTraining.CLASSES.stream()
                            .mapToDouble(label ->
                                    Objects.requireNonNull(shares.get(label)).getScore())
                            .toArray()));
        }
        var columns = new ArrayList<>(List.of("Planet"));
        ThermalTrees.CLASSES.forEach(each -> columns.add(each.label()));
        return new Section(
                "Table 7: the trees' classes",
                "Probabilities from trees made as the served ones are, but without these ten planets. The paper's"
                        + " percentages have not been reproduced and are not shown. The trees cannot say hypopsychroplanet.",
                columns,
                3,
                rows);
    }

    private Section bora() {
        Table published = Tables.read(ProjectFolders.data("catalogs/bora2016_cdhs.csv"));
        Map<String, Parameters> planets = new HashMap<>();
        of2014.entries()
                .forEach(entry -> planets.put(
                        entry.planet().name(),
                        Derivation.DEFAULT.complete(entry.planet().given())));
        var rows = new ArrayList<Row>();
        for (CobbDouglas returns : CobbDouglas.values()) rows.add(boraRow(published, planets, returns));
        return new Section(
                "Bora et al.'s catalog",
                "Our scores against theirs, to 0.00001; four of their DRS values are misplaced. K-NN is cross-validated"
                        + " in five folds on our scores with their classes; they report 0.92 to 0.94.",
                List.of(
                        "Returns",
                        "Planets",
                        "Scores equal",
                        "Their League",
                        "Ours",
                        "In both",
                        "K-NN, k = 1",
                        "K-NN, k = 7"),
                3,
                rows);
    }

    private static Row boraRow(Table published, Map<String, Parameters> planets, CobbDouglas returns) {
        double[] scores = PhlCatalog.column(published, returns + "_Yscore").numbers();
        double[] classes = PhlCatalog.column(published, "Class_" + returns).numbers();
        var examples = new ArrayList<Example<Label>>();
        int joined = 0;
        int equal = 0;
        int ours = 0;
        int both = 0;
        for (int row = 0; row < published.rows(); row++) {
            Parameters planet = planets.get(published.columns().getFirst().text(row));
            if (planet == null || !(Cdhs.of(planet, returns) instanceof Cdhs cdhs)) continue;
            boolean member = Boolean.TRUE.equals(LeagueCondition.membership(planet, returns));
            joined++;
            if (Math.abs(cdhs.score() - scores[row]) <= MATCH) equal++;
            if (member) ours++;
            if (classes[row] != Scorer.LEAGUE_CLASS) {
                examples.add(ClassTraining.example((int) classes[row], cdhs.score()));
            } else if (member) {
                both++;
            }
        }
        return Row.of(
                returns.name(),
                joined,
                equal,
                joined - examples.size(),
                ours,
                both,
                ClassTraining.accuracy(examples, 1),
                ClassTraining.accuracy(examples, ClassTraining.NEIGHBOURS));
    }

    private static double orNaN(@Nullable Number value) {
        return value == null ? Double.NaN : value.doubleValue();
    }
}
