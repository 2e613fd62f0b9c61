package org.earthshade.habitability;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Association rules that guess a small planet's surface temperature where physics cannot derive one.
///
/// A guess leaves the flux, and so the zone, unknown: it can never put a planet in the League.
///
/// @param periodEdgesDays with `teffEdgesK`, the bounds between the bins that the rules name
/// @param longestPeriodDays of the planets that the rules were mined from
/// @param rules the most confident first
public record TemperatureRules(
        List<Double> periodEdgesDays, List<Double> teffEdgesK, double longestPeriodDays, List<Rule> rules) {
    public static final String FILE = "temperature-rules.json";

    /// Between the Planetary Habitability Laboratory's mercurian, subterran, terran and superterran classes.
    private static final List<Double> MASS_EDGES_EARTHS = List.of(0.1, 0.5, 5.0);

    private static final double HEAVIEST_EARTHS = 10;

    public record Item(Quantity quantity, int bin) {}

    /// @param support the share of all planets that have these items and the rule's band of temperature
    /// @param confidence the share of those with these items that are in that band
    /// @param medianK of the planets that satisfy the rule
    public record Rule(List<Item> items, double support, double confidence, double medianK) {}

    public static int bin(List<Double> edges, double value) {
        int bin = 0;
        while (bin < edges.size() && value >= edges.get(bin)) bin++;
        return bin;
    }

    public List<Item> items(Parameters planet) {
        var items = new ArrayList<Item>();
        addItem(items, planet, Quantity.MASS, MASS_EDGES_EARTHS);
        addItem(items, planet, Quantity.PERIOD, periodEdgesDays);
        addItem(items, planet, Quantity.STAR_TEFF, teffEdgesK);
        return items;
    }

    /// Null where no rule matches.
    public @Nullable Double guessK(Parameters planet) {
        List<Item> items = items(planet);
        for (Rule rule : rules) {
            if (items.containsAll(rule.items())) return rule.medianK();
        }
        return null;
    }

    /// Guesses only for a planet like those behind the rules, and only with a period to go by.
    public Parameters impute(Parameters planet) {
        boolean familiar =
                planet.orNaN(Quantity.MASS) <= HEAVIEST_EARTHS && planet.orNaN(Quantity.PERIOD) <= longestPeriodDays;
        if (planet.has(Quantity.SURFACE_TEMPERATURE) || !familiar || !(guessK(planet) instanceof Double guess)) {
            return planet;
        }
        var values = planet.copy();
        values.put(Quantity.SURFACE_TEMPERATURE, Value.of(guess, Origin.IMPUTED));
        return new Parameters(values);
    }

    private static void addItem(List<Item> items, Parameters planet, Quantity quantity, List<Double> edges) {
        if (planet.number(quantity) instanceof Double value) items.add(new Item(quantity, bin(edges, value)));
    }
}
