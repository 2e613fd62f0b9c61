package org.earthshade.web.fetch;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.earthshade.archive.mast.Holdings;
import org.earthshade.archive.mast.Product;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.Observation.Mission;

/// A star's files as the page lists them, one group to a mission.
public record HoldingsView(String name, Star star, List<String> warnings, List<Group> groups) {
    private static final String UNKNOWN = "–";

    public record Group(String mission, String target, List<Line> lines) {}

    public record Line(String file, String visit, String cadence, String pipeline, String size, boolean suggested) {}

    static HoldingsView of(Holdings holdings) {
        Set<Product> suggested = Set.copyOf(holdings.suggested());
        List<Group> groups = Stream.of(Mission.values())
                .map(mission -> holdings.products().stream()
                        .filter(product -> product.mission() == mission)
                        .toList())
                .filter(products -> !products.isEmpty())
                .map(products -> group(products, suggested))
                .toList();
        return new HoldingsView(holdings.name(), holdings.star(), holdings.warnings(), groups);
    }

    public boolean knowsStar() {
        return !star.equals(Star.UNKNOWN);
    }

    private static Group group(List<Product> products, Set<Product> suggested) {
        Product first = products.getFirst();
        return new Group(
                first.mission() == Mission.KEPLER ? "Kepler" : first.mission().name(),
                first.target(),
                products.stream()
                        .map(product -> line(product, suggested.contains(product)))
                        .toList());
    }

    private static Line line(Product product, boolean suggested) {
        Double seconds = product.exposureSeconds();
        Long bytes = product.bytes();
        return new Line(
                product.file(),
                product.visitName(),
                seconds == null ? UNKNOWN : cadence(Math.round(seconds)),
                product.pipeline(),
                bytes == null ? UNKNOWN : String.format(Locale.ROOT, "%.1f MB", bytes / 1e6),
                suggested);
    }

    private static String cadence(long seconds) {
        return seconds % 60 == 0 ? seconds / 60 + " min" : seconds + " s";
    }
}
