package org.earthshade.cli.survey;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.earthshade.cli.survey.Entry.Planet;
import org.earthshade.cli.survey.Entry.Signal;
import org.earthshade.cli.survey.Entry.Value;
import org.earthshade.table.Spreadsheet;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// One row for each star, with its signal most likely to be a planet. Stars that failed come last.
final class RankedTable {
    private record Column(String heading, Function<Entry, @Nullable Object> cell) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("source", Entry::source),
            new Column("target", star -> star.target() instanceof Entry.Target target ? target.id() : null),
            new Column("transitProbability", Entry::transitProbability),
            ofBest("verdict", signal -> signal.verdict().label()),
            ofBest("planetProbability", Signal::planetProbability),
            ofBest("periodDays", Signal::periodDays),
            ofBest("epoch", Signal::epoch),
            new Column("timeSystem", Entry::timeSystem),
            ofBest("durationHours", Signal::durationHours),
            ofBest("depthPpm", Signal::depthPpm),
            ofBest("snr", Signal::snr),
            ofPlanet("radiusEarths", Planet::radiusEarths),
            ofPlanet("fluxEarths", Planet::fluxEarths),
            new Column(
                    "planetCandidates",
                    star -> star.failed() ? null : planets(star).count()),
            new Column("highestLeagueProbability", RankedTable::highestLeagueProbability),
            new Column("error", Entry::error));

    private static final Comparator<Entry> ORDER = Comparator.<Entry>comparingDouble(
                    star -> best(star) instanceof Signal best ? best.planetProbability() : -1)
            .thenComparingDouble(star -> Objects.requireNonNullElse(star.transitProbability(), -1.0))
            .reversed()
            .thenComparing(Entry::source);

    private final Map<String, Entry> stars = new HashMap<>();

    /// A star's later line replaces its earlier one, but a failure never replaces a result.
    void add(Path lines) throws IOException {
        try (InputStream in = Files.newInputStream(lines)) {
            Entry.read(in)
                    .forEach(entry -> stars.merge(
                            entry.source(), entry, (old, next) -> next.failed() && !old.failed() ? old : next));
        }
    }

    Set<String> sources() {
        return stars.keySet();
    }

    void write(Writer out) throws IOException {
        List<Entry> ranked = stars.values().stream().sorted(ORDER).toList();
        Spreadsheet.write(
                out,
                Stream.concat(Stream.of("rank"), COLUMNS.stream().map(Column::heading))
                        .toList(),
                IntStream.range(0, ranked.size()).mapToObj(place -> row(place + 1, ranked.get(place))));
    }

    private static List<?> row(int rank, Entry star) {
        return Stream.concat(Stream.of(rank), COLUMNS.stream().map(column -> column.cell.apply(star)))
                .toList();
    }

    private static Column ofBest(String heading, Function<Signal, @Nullable Object> cell) {
        return new Column(heading, star -> best(star) instanceof Signal best ? cell.apply(best) : null);
    }

    private static Column ofPlanet(String heading, Function<Planet, @Nullable Value> cell) {
        return ofBest(
                heading,
                signal -> signal.planet() instanceof Planet planet && cell.apply(planet) instanceof Value known
                        ? known.value()
                        : null);
    }

    private static @Nullable Signal best(Entry star) {
        return star.candidates().stream()
                .max(Comparator.comparingDouble(Signal::planetProbability))
                .orElse(null);
    }

    private static Stream<Signal> planets(Entry star) {
        return star.candidates().stream().filter(signal -> signal.verdict() == Verdict.PLANET_CANDIDATE);
    }

    /// Over all of a star's planets, as the temperate one is seldom the strongest signal.
    private static @Nullable Double highestLeagueProbability(Entry star) {
        return planets(star)
                .map(signal -> signal.planet() instanceof Planet planet ? planet.leagueProbability() : null)
                .filter(Objects::nonNull)
                .max(Double::compare)
                .orElse(null);
    }
}
