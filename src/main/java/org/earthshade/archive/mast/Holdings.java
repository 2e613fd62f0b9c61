package org.earthshade.archive.mast;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.Observation.Mission;

/// What the archive has for one star.
///
/// @param products at least one, by mission and then by visit
/// @param star from the TESS Input Catalog
public record Holdings(String name, List<Product> products, Star star, List<String> warnings) {
    private static final List<String> PIPELINES_BEST_FIRST = List.of("Kepler", "K2", "SPOC", "TESS-SPOC", "QLP");
    private static final double USUAL_TESS_SECONDS = 120;
    private static final double USUAL_KEPLER_SECONDS = 1800;

    /// The usual file of each visit, from the first of Kepler, K2 and TESS that saw the star. Their precision falls in
    /// that order, and joining missions multiplies the span, and so the search, for little gain.
    public List<Product> suggested() {
        Mission best = products.getFirst().mission();
        List<Product> own =
                products.stream().filter(product -> product.mission() == best).toList();
        return own.stream()
                .filter(product -> own.stream()
                        .noneMatch(rival -> Objects.equals(rival.visit(), product.visit())
                                && preference().compare(rival, product) < 0))
                .toList();
    }

    /// Names that are not among the star's files are refused, so a request cannot make the server fetch anything else.
    public MastSelection select(Collection<String> files) {
        for (String file : files) {
            if (products.stream().noneMatch(product -> product.file().equals(file))) {
                throw new InputException("MAST has no file \"%.100s\" for %s.".formatted(file, name));
            }
        }
        return new MastSelection(
                name,
                products.stream()
                        .filter(product -> files.contains(product.file()))
                        .toList(),
                star);
    }

    static List<String> pipelines() {
        return PIPELINES_BEST_FIRST;
    }

    private static Comparator<Product> preference() {
        return Comparator.comparingInt((Product product) -> PIPELINES_BEST_FIRST.indexOf(product.pipeline()))
                .thenComparingDouble(product -> {
                    double usual = product.mission() == Mission.TESS ? USUAL_TESS_SECONDS : USUAL_KEPLER_SECONDS;
                    return Math.abs(Objects.requireNonNullElse(product.exposureSeconds(), usual) - usual);
                });
    }
}
