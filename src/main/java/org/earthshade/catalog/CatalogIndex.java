package org.earthshade.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Draws;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.lightcurve.Observation.Target;
import org.jspecify.annotations.Nullable;

/// Every known planet, scored, as of one state of the stored sources.
public final class CatalogIndex {
    private static final double[] PERIOD_MULTIPLES = {1, 2, 0.5};
    private static final int KEPT_QUERIES = 200;

    private final List<Source> sources;
    private final List<CatalogPlanet> planets;
    private final Map<String, CatalogPlanet> bySlug;
    private final Map<String, List<CatalogPlanet>> byStar = new HashMap<>();
    private final Map<Comparator<CatalogPlanet>, List<CatalogPlanet>> sorted = new ConcurrentHashMap<>();
    /// A list's pages, its plot and its downloads all ask the same query.
    private final Cache<CatalogQuery, List<CatalogPlanet>> found =
            Caffeine.newBuilder().maximumSize(KEPT_QUERIES).build();
    private final Map<String, Optional<Double>> leagueProbabilities = new ConcurrentHashMap<>();

    /// A known planet or candidate that a detected signal is.
    ///
    /// @param periodMultiple the signal's period over the known one: 1, 2 or 0.5
    public record Match(String name, String url, boolean candidate, double periodMultiple) {
        public String description() {
            String what = (candidate ? "the known candidate " : "the known planet ") + name;
            return periodMultiple == 1
                    ? what
                    : what + (periodMultiple > 1 ? ", at twice" : ", at half") + " its period";
        }
    }

    /// Where sources share a planet, the more trusted kind wins, and then the later import.
    CatalogIndex(List<Source> sources, Function<Source, List<PlanetRecord>> contents) {
        this.sources = sources;
        var merger = new Merger();
        List<Source> byTrust = sources.stream()
                .sorted(Comparator.comparing(Source::layout)
                        .thenComparing(Source::importedAt, Comparator.reverseOrder()))
                .toList();
        // Lists of candidates yield even to the built-in planets, which are confirmed.
        byTrust.stream()
                .filter(source -> !source.layout().listsCandidates())
                .forEach(source -> merger.add(source.name(), contents.apply(source)));
        merger.add(BuiltInPlanets.SOURCE, BuiltInPlanets.all());
        byTrust.stream()
                .filter(source -> source.layout().listsCandidates())
                .forEach(source -> merger.add(source.name(), contents.apply(source)));
        planets = merger.scored();
        bySlug = planets.stream().collect(Collectors.toMap(CatalogPlanet::slug, planet -> planet));
        for (CatalogPlanet planet : inOrder(Sort.PERIOD, false)) {
            if (planet.listing().starName() instanceof String star) {
                byStar.computeIfAbsent(Names.slug(star), _ -> new ArrayList<>()).add(planet);
            }
        }
    }

    public List<Source> sources() {
        return sources;
    }

    /// Where these planets' values came from.
    public List<Source> sourcesOf(List<CatalogPlanet> some) {
        return sources.stream()
                .filter(source ->
                        some.stream().anyMatch(planet -> planet.source().equals(source.name())))
                .toList();
    }

    public int size() {
        return planets.size();
    }

    public @Nullable CatalogPlanet planet(String slug) {
        return bySlug.get(slug);
    }

    /// Every match, in the query's order.
    public List<CatalogPlanet> find(CatalogQuery query) {
        return found.get(
                query,
                _ -> inOrder(query.sort(), query.descending()).stream()
                        .filter(query.filter())
                        .toList());
    }

    /// The confirmed members of the Earth League, ranked.
    public List<CatalogPlanet> league() {
        return inOrder(Sort.RANK, false).stream()
                .takeWhile(planet -> planet.score().inLeague())
                .filter(planet -> !planet.listing().candidate())
                .toList();
    }

    /// The planets of one star, from the inside out; empty if there is no such star.
    public List<CatalogPlanet> system(String starSlug) {
        return byStar.getOrDefault(starSlug, List.of());
    }

    /// Null where the source gives no errors.
    public @Nullable Double leagueProbability(CatalogPlanet planet) {
        return leagueProbabilities
                .computeIfAbsent(
                        planet.slug(),
                        _ -> Optional.ofNullable(
                                        Draws.of(planet.records().getFirst().given(), Derivation.DEFAULT))
                                .map(Draws::leagueProbability))
                .orElse(null);
    }

    /// The known planet with this star, by id or position, and this period, or half or twice it.
    public @Nullable Match identify(Target target, double periodDays) {
        var signal = new Sighting(target.id(), target.raDegrees(), target.decDegrees(), periodDays);
        for (double multiple : PERIOD_MULTIPLES) {
            for (CatalogPlanet planet : planets) {
                for (PlanetRecord listed : planet.records()) {
                    if (signal.matches(Sighting.of(listed), multiple)) {
                        return new Match(
                                planet.name(), planet.url(), planet.listing().candidate(), multiple);
                    }
                }
            }
        }
        return null;
    }

    private List<CatalogPlanet> inOrder(Sort sort, boolean descending) {
        return sorted.computeIfAbsent(
                sort.order(descending), order -> planets.stream().sorted(order).toList());
    }
}
