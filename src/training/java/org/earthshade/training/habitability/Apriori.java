package org.earthshade.training.habitability;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.earthshade.astro.Robust;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.TemperatureRules;
import org.earthshade.habitability.TemperatureRules.Item;
import org.earthshade.habitability.TemperatureRules.Rule;

/// Mines rules from mass class, period decile and the star's temperature quartile to the surface temperature's
/// quintile. The paper's supplement gives the idea but no thresholds or bins; these are ours.
final class Apriori {
    private static final double LEAST_SUPPORT = 0.005;
    private static final double LEAST_CONFIDENCE = 0.5;

    private Apriori() {}

    private record Basket(List<Item> items, int band, double surfaceK) {}

    /// @param planets each with a surface temperature
    static TemperatureRules mine(List<Parameters> planets) {
        var bins = new TemperatureRules(
                edges(planets, Quantity.PERIOD, 10),
                edges(planets, Quantity.STAR_TEFF, 4),
                Robust.quantile(known(planets, Quantity.PERIOD), 1),
                List.of());
        List<Double> bands = edges(planets, Quantity.SURFACE_TEMPERATURE, 5);
        List<Basket> baskets = planets.stream()
                .map(planet -> {
                    double surfaceK = planet.orNaN(Quantity.SURFACE_TEMPERATURE);
                    return new Basket(bins.items(planet), TemperatureRules.bin(bands, surfaceK), surfaceK);
                })
                .toList();

        var rules = new ArrayList<Rule>();
        Map<List<Item>, List<Basket>> frequent = Map.of(List.of(), baskets);
        while (!frequent.isEmpty()) {
            frequent = extend(frequent);
            // No superset of a rare set is frequent, so a rare one is never extended.
            frequent.values().removeIf(holders -> holders.size() < LEAST_SUPPORT * baskets.size());
            frequent.forEach((items, holders) -> rules.addAll(rulesFrom(items, holders, baskets.size())));
        }
        rules.sort(Comparator.comparingDouble(Rule::confidence)
                .thenComparingDouble(Rule::support)
                .reversed());
        return new TemperatureRules(bins.periodEdgesDays(), bins.teffEdgesK(), bins.longestPeriodDays(), rules);
    }

    static double[] known(List<Parameters> planets, Quantity quantity) {
        return planets.stream()
                .mapToDouble(planet -> planet.orNaN(quantity))
                .filter(Double::isFinite)
                .toArray();
    }

    /// Every set with one more item, and the baskets that hold it. Items keep their order, so each set arises once.
    private static Map<List<Item>, List<Basket>> extend(Map<List<Item>, List<Basket>> sets) {
        var larger = new LinkedHashMap<List<Item>, List<Basket>>();
        sets.forEach((items, holders) -> {
            for (Basket basket : holders) {
                int next = items.isEmpty() ? 0 : basket.items().indexOf(items.getLast()) + 1;
                for (Item item : basket.items().subList(next, basket.items().size())) {
                    var grown = new ArrayList<>(items);
                    grown.add(item);
                    larger.computeIfAbsent(grown, _ -> new ArrayList<>()).add(basket);
                }
            }
        });
        return larger;
    }

    private static List<Rule> rulesFrom(List<Item> items, List<Basket> holders, int total) {
        return holders.stream().collect(Collectors.groupingBy(Basket::band)).values().stream()
                .map(inBand -> new Rule(
                        items,
                        (double) inBand.size() / total,
                        (double) inBand.size() / holders.size(),
                        Robust.median(
                                inBand.stream().mapToDouble(Basket::surfaceK).toArray())))
                .filter(rule -> rule.support() >= LEAST_SUPPORT && rule.confidence() >= LEAST_CONFIDENCE)
                .toList();
    }

    private static List<Double> edges(List<Parameters> planets, Quantity quantity, int bins) {
        double[] values = known(planets, quantity);
        return IntStream.range(1, bins)
                .mapToObj(i -> Robust.quantile(values, (double) i / bins))
                .toList();
    }
}
