package org.earthshade.web.planet;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.earthshade.catalog.CatalogIndex;
import org.earthshade.catalog.CatalogPlanet;
import org.earthshade.catalog.CatalogQuery;
import org.earthshade.catalog.Sort;
import org.jspecify.annotations.Nullable;

/// One page of a list of known planets, and the addresses that lead on from it.
///
/// @param path of the page that shows it
/// @param total on all pages
public record CatalogView(
        CatalogIndex index, String path, CatalogParameters parameters, List<CatalogPlanet> planets, int total) {

    /// @param sorted "ascending" or "descending" if the list is in this column's order
    public record Heading(String url, @Nullable String sorted) {}

    static CatalogView of(CatalogIndex index, String path, CatalogParameters parameters) {
        List<CatalogPlanet> all = index.find(parameters.query());
        int size = parameters.pageSize();
        List<CatalogPlanet> page = all.stream()
                .skip((parameters.pageNumber() - 1L) * size)
                .limit(size)
                .toList();
        return new CatalogView(index, path, parameters, page, all.size());
    }

    public String value(String field) {
        return parameters.state().getOrDefault(field, "");
    }

    public int page() {
        return parameters.pageNumber();
    }

    public int pages() {
        return Math.max(1, Math.ceilDiv(total, parameters.pageSize()));
    }

    public @Nullable String previousUrl() {
        return page() > 1 ? url(path, Map.of("page", Integer.toString(Math.min(page() - 1, pages())))) : null;
    }

    public @Nullable String nextUrl() {
        return page() < pages() ? url(path, Map.of("page", Integer.toString(page() + 1))) : null;
    }

    /// A click on the column in use turns its order round. ESI starts from the most like Earth.
    public Heading heading(String column) {
        Sort sort = Sort.valueOf(column.toUpperCase(Locale.ROOT));
        CatalogQuery query = parameters.query();
        boolean inUse = query.sort() == sort;
        boolean descending = inUse ? !query.descending() : sort == Sort.ESI;
        String url = url(path, Map.of("sort", column, "order", descending ? "desc" : "asc"));
        return new Heading(url, !inUse ? null : query.descending() ? "descending" : "ascending");
    }

    public String downloadUrl(String format) {
        return url("/api/planets", Map.of("format", format));
    }

    public String plotUrl() {
        return url("/catalog/plot", Map.of());
    }

    private String url(String base, Map<String, String> changes) {
        Map<String, String> state = parameters.state();
        state.putAll(new TreeMap<>(changes));
        return base + ScoreForm.query(state);
    }
}
