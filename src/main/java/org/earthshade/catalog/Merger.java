package org.earthshade.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.Scorer;
import org.jspecify.annotations.Nullable;

/// Joins sources, the most trusted first, so that a planet that several of them list appears once.
final class Merger {
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Entry> byName = new HashMap<>();
    private final NavigableMap<Double, List<Entry>> byPeriod = new TreeMap<>();

    private record Entry(String source, Sighting sighting, List<PlanetRecord> records) {}

    /// Rows of one source are never joined: its author meant them as different planets.
    void add(String source, List<PlanetRecord> planets) {
        int firstNew = entries.size();
        for (PlanetRecord planet : planets) {
            Sighting sighting = Sighting.of(planet);
            if (earlier(planet, sighting) instanceof Entry known) {
                known.records().add(planet);
            } else {
                entries.add(new Entry(source, sighting, new ArrayList<>(List.of(planet))));
            }
        }
        for (Entry entry : entries.subList(firstNew, entries.size())) {
            Names.of(entry.records().getFirst()).forEach(name -> byName.putIfAbsent(Names.key(name), entry));
            if (isPlaced(entry.sighting())) {
                byPeriod.computeIfAbsent(entry.sighting().periodDays(), _ -> new ArrayList<>())
                        .add(entry);
            }
        }
    }

    List<CatalogPlanet> scored() {
        List<PlanetRecord> leading =
                entries.stream().map(entry -> entry.records().getFirst()).toList();
        List<Score> scores = Scorer.stream(leading, Derivation.DEFAULT).toList();
        Map<String, Integer> slugUses = new HashMap<>();
        var planets = new ArrayList<CatalogPlanet>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            String slug = Names.slug(scores.get(i).name());
            int use = slugUses.merge(slug, 1, Integer::sum);
            planets.add(new CatalogPlanet(
                    use == 1 ? slug : slug + "_" + use,
                    scores.get(i),
                    entry.source(),
                    entry.records(),
                    searchKey(entry)));
        }
        return planets;
    }

    private @Nullable Entry earlier(PlanetRecord planet, Sighting sighting) {
        Entry named = Names.of(planet)
                .map(Names::key)
                .map(byName::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (named != null || !isPlaced(sighting)) return named;
        double reach = 2 * Sighting.PERIOD_TOLERANCE * sighting.periodDays();
        for (List<Entry> alike : byPeriod.subMap(sighting.periodDays() - reach, sighting.periodDays() + reach)
                .values()) {
            for (Entry entry : alike) {
                if (sighting.matches(entry.sighting(), 1)) return entry;
            }
        }
        return null;
    }

    private static boolean isPlaced(Sighting sighting) {
        return !Double.isNaN(sighting.periodDays()) && (sighting.starId() != null || sighting.raDegrees() != null);
    }

    private static String searchKey(Entry entry) {
        return entry.records().stream()
                .flatMap(planet -> Stream.concat(
                        Names.of(planet),
                        Stream.of(planet.listing().starName(), planet.listing().starId())))
                .filter(Objects::nonNull)
                .map(Names::key)
                .collect(Collectors.joining(" "));
    }
}
