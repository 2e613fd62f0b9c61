package org.earthshade.web.planet;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.earthshade.catalog.CatalogIndex;
import org.earthshade.catalog.CatalogPlanet;
import org.jspecify.annotations.Nullable;

/// Each planet's row in a list, rendered once for each state of the catalog. Rows are most of the work of a page, and
/// are the same in every order and under every filter.
@Singleton
@Named("catalogRows")
public class CatalogRows {
    private record Row(String slug, boolean chances) {}

    private record Rendered(CatalogIndex index, Map<Row, String> html) {
        String row(CatalogPlanet planet, boolean chances) {
            return html.computeIfAbsent(
                    new Row(planet.slug(), chances),
                    _ -> Parts.row(index, planet, chances).render());
        }
    }

    private volatile @Nullable Rendered latest;

    @CheckedTemplate(basePath = "planet")
    static class Parts {
        static native TemplateInstance row(CatalogIndex index, CatalogPlanet planet, boolean chances);
    }

    /// @param chances whether to show each planet's probability of being in the League
    public RawString of(CatalogView view, boolean chances) {
        Rendered rendered = renderedFor(view.index());
        return new RawString(view.planets().stream()
                .map(planet -> rendered.row(planet, chances))
                .collect(Collectors.joining()));
    }

    private Rendered renderedFor(CatalogIndex index) {
        Rendered known = latest;
        if (known == null || !known.index.equals(index)) {
            known = new Rendered(index, new ConcurrentHashMap<>());
            latest = known;
        }
        return known;
    }
}
