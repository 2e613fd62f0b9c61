package org.earthshade.web.analysis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.earthshade.input.InputException;
import org.earthshade.submission.Listing;
import org.earthshade.submission.Summary;
import org.earthshade.submission.Summary.Signal;
import org.jspecify.annotations.Nullable;

/// A batch's stars, ranked by their best planet probability and shown in the order asked for.
record Ranking(List<Star> stars, Order order, boolean descending) {

    /// @param best the star's signal most likely to be a planet
    record Star(int rank, Listing search, @Nullable Signal best) {
        public @Nullable Double transitProbability() {
            return search.summary() instanceof Summary summary ? summary.transitProbability() : null;
        }
    }

    /// The table's columns, and the way that each sorts first. Unknown values come last either way.
    enum Order {
        RANK("Rank", false, by(Star::rank)),
        NAME("Star", false, by(star -> star.search().name().toLowerCase(Locale.ROOT))),
        VERDICT("Best signal", false, byBest(Signal::verdict)),
        PLANET("Planet probability", true, byBest(Signal::planetProbability)),
        TRANSIT("Transit probability", true, by(Star::transitProbability)),
        PERIOD("Period (d)", false, byBest(Signal::periodDays)),
        DEPTH("Depth (ppm)", true, byBest(Signal::depthPpm)),
        SNR("SNR", true, byBest(Signal::snr)),
        RADIUS("Radius (Earths)", false, byBest(Signal::radiusEarths)),
        LEAGUE("League probability", true, byBest(Signal::leagueProbability));

        private final String heading;
        private final boolean largestFirst;
        private final Sorting sorting;

        Order(String heading, boolean largestFirst, Sorting sorting) {
            this.heading = heading;
            this.largestFirst = largestFirst;
            this.sorting = sorting;
        }

        public String heading() {
            return heading;
        }

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        public boolean isText() {
            return this == NAME || this == VERDICT;
        }
    }

    private interface Sorting {
        Comparator<Star> comparator(boolean descending);
    }

    /// @param sort a column's key, after a minus sign for descending order
    static Ranking of(List<Listing> searches, String sort) {
        Order order = Arrays.stream(Order.values())
                .filter(column -> column.key().equals(sort.replaceFirst("^-", "")))
                .findAny()
                .orElseThrow(() -> new InputException("A batch sorts by one of: "
                        + Arrays.stream(Order.values()).map(Order::key).toList() + "."));
        boolean descending = sort.startsWith("-");
        List<Star> ranked = searches.stream()
                .map(search -> new Star(0, search, search.summary() instanceof Summary summary ? summary.best() : null))
                .sorted(Order.PLANET
                        .sorting
                        .comparator(true)
                        .thenComparing(Order.TRANSIT.sorting.comparator(true))
                        .thenComparing(Order.NAME.sorting.comparator(false)))
                .toList();
        List<Star> stars = IntStream.range(0, ranked.size())
                .mapToObj(i ->
                        new Star(i + 1, ranked.get(i).search(), ranked.get(i).best()))
                .sorted(order.sorting.comparator(descending))
                .toList();
        return new Ranking(stars, order, descending);
    }

    public List<Order> columns() {
        return List.of(Order.values());
    }

    /// What a click on a heading asks for.
    public String next(Order column) {
        return ((column == order ? !descending : column.largestFirst) ? "-" : "") + column.key();
    }

    public String sort() {
        return (descending ? "-" : "") + order.key();
    }

    public long finished() {
        return stars.stream()
                .filter(star -> star.search().status().isFinished())
                .count();
    }

    public boolean isRunning() {
        return finished() < stars.size();
    }

    private static <T extends Comparable<T>> Sorting by(Function<Star, @Nullable T> value) {
        return descending -> (first, second) -> {
            T a = value.apply(first);
            T b = value.apply(second);
            if (a == null || b == null) return Boolean.compare(a == null, b == null);
            return descending ? b.compareTo(a) : a.compareTo(b);
        };
    }

    private static <T extends Comparable<T>> Sorting byBest(Function<Signal, @Nullable T> value) {
        return by(star -> star.best() instanceof Signal best ? value.apply(best) : null);
    }
}
