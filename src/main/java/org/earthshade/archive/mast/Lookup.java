package org.earthshade.archive.mast;

import static org.earthshade.archive.mast.Portal.number;
import static org.earthshade.archive.mast.Portal.params;
import static org.earthshade.archive.mast.Portal.text;
import static org.earthshade.archive.mast.Portal.where;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import org.earthshade.astro.Sky;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.Observation.Mission;
import org.jspecify.annotations.Nullable;

/// From a name to the star's files: resolve it, list its observations, list their products, and ask the TIC.
final class Lookup {
    /// Wide enough for the proper motion between catalogues' epochs; the nearest star in it is kept.
    private static final double SEARCH_ARCSEC = 15;

    private static final double SAME_STAR_ARCSEC = 3;
    private static final int OBSERVATIONS_PER_QUERY = 500;
    private static final Pattern LIGHT_CURVE = Pattern.compile("\\w[\\w.+-]{0,150}lc\\.fits");
    private static final Pattern QUARTER = Pattern.compile("\\bQ(\\d\\d?)\\b");

    private final Portal portal;
    private final List<String> warnings = new ArrayList<>();

    Lookup(Portal portal) {
        this.portal = portal;
    }

    Holdings find(StarName name) {
        List<JsonNode> observations = name.archiveName() == null
                ? near(name.text())
                : observations("Mast.Caom.Filtered", where(params(), "target_name", List.of(name.archiveName())));
        List<Product> products = products(observations);
        if (products.isEmpty()) {
            throw new InputException("MAST has no Kepler, K2 or TESS light curve of " + name.text() + ".");
        }
        return new Holdings(name.text(), products, star(products), List.copyOf(warnings));
    }

    private List<JsonNode> observations(String service, ObjectNode params) {
        where(params, "project", List.of("Kepler", "K2", "TESS"));
        where(params, "provenance_name", Holdings.pipelines());
        where(params, "dataproduct_type", List.of("timeseries", "cube"));
        return portal.rows(service, params).stream()
                .filter(row -> target(row) != null && !text(row, "obsid").isEmpty())
                .toList();
    }

    /// The observations of the star nearest to where the name resolves, under each mission's number for it.
    private List<JsonNode> near(String name) {
        JsonNode place = portal.reply(
                        "Mast.Name.Lookup", params().put("input", name).put("format", "json"))
                .path("resolvedCoordinate")
                .path(0);
        Double ra = number(place, "ra");
        Double dec = number(place, "decl");
        if (ra == null || dec == null) {
            throw new InputException("MAST knows no star called " + name + ". Try its TIC, KIC or EPIC number.");
        }
        String cone = String.format(Locale.ROOT, "%.7f, %.7f, %.7f", ra, dec, SEARCH_ARCSEC / 3600);
        List<JsonNode> rows = observations("Mast.Caom.Filtered.Position", params().put("position", cone)).stream()
                .sorted(Comparator.comparingDouble(row -> arcseconds(row, ra, dec)))
                .toList();
        if (rows.isEmpty()) return rows;
        double nearest = arcseconds(rows.getFirst(), ra, dec);
        if (nearest > SAME_STAR_ARCSEC) {
            warnings.add("The nearest target, %s, lies %d arcseconds from %s. Check that it is the star you mean."
                    .formatted(target(rows.getFirst()), Math.round(nearest), name));
        }
        Map<Mission, String> targets = new HashMap<>();
        for (JsonNode row : rows) {
            if (arcseconds(row, ra, dec) <= nearest + SAME_STAR_ARCSEC) targets.putIfAbsent(mission(row), target(row));
        }
        return rows.stream().filter(row -> targets.containsValue(target(row))).toList();
    }

    /// The archive's own `distance` is to the aperture's edge, and so 0 for close neighbours too.
    private static double arcseconds(JsonNode row, double ra, double dec) {
        Double rowRa = number(row, "s_ra");
        Double rowDec = number(row, "s_dec");
        return rowRa == null || rowDec == null
                ? Objects.requireNonNullElse(number(row, "distance"), SEARCH_ARCSEC)
                : Sky.arcsecondsApart(ra, dec, rowRa, rowDec);
    }

    private static @Nullable String target(JsonNode observation) {
        return StarName.catalogId(text(observation, "target_name"));
    }

    private static Mission mission(JsonNode observation) {
        String name = text(observation, "target_name");
        if (name.startsWith("kplr")) return Mission.KEPLER;
        return name.startsWith("ktwo") ? Mission.K2 : Mission.TESS;
    }

    private List<Product> products(List<JsonNode> observations) {
        Map<String, JsonNode> byId = new HashMap<>();
        observations.forEach(row -> byId.put(text(row, "obsid"), row));
        Map<String, Product> byFile = new HashMap<>();
        for (List<String> ids : byId.keySet().stream()
                .sorted()
                .gather(Gatherers.windowFixed(OBSERVATIONS_PER_QUERY))
                .toList()) {
            for (JsonNode row : portal.rows("Mast.Caom.Products", params().put("obsid", String.join(",", ids)))) {
                JsonNode observation = byId.getOrDefault(text(row, "obsID"), byId.get(text(row, "parent_obsid")));
                String file = text(row, "productFilename");
                if (observation != null
                        && LIGHT_CURVE.matcher(file).matches()
                        && text(row, "dataURI").startsWith("mast:")) {
                    byFile.putIfAbsent(file, product(observation, row));
                }
            }
        }
        return byFile.values().stream()
                .sorted(Comparator.comparing(Product::mission)
                        .thenComparing(Product::visit, Comparator.nullsLast(Comparator.naturalOrder()))
                        .thenComparing(Product::file))
                .toList();
    }

    private static Product product(JsonNode observation, JsonNode row) {
        Double sequence = number(observation, "sequence_number");
        Integer visit = sequence == null || sequence < 0 ? null : Integer.valueOf(sequence.intValue());
        Matcher quarter = QUARTER.matcher(text(row, "description"));
        if (mission(observation) == Mission.KEPLER) visit = quarter.find() ? Integer.valueOf(quarter.group(1)) : null;
        Double bytes = number(row, "size");
        return new Product(
                text(row, "productFilename"),
                mission(observation),
                Objects.requireNonNull(target(observation)),
                text(observation, "provenance_name"),
                visit,
                number(observation, "t_exptime"),
                bytes == null ? null : Long.valueOf(bytes.longValue()),
                text(row, "dataURI"));
    }

    /// The TIC lists stars by their KIC number too, but not by their EPIC number.
    private Star star(List<Product> products) {
        String target = products.reversed().stream()
                .filter(product -> product.mission() != Mission.K2)
                .map(Product::target)
                .findFirst()
                .orElse(null);
        if (target == null) return Star.UNKNOWN;
        try {
            ObjectNode params = where(params(), target.startsWith("TIC") ? "ID" : "KIC", List.of(target.substring(4)));
            List<JsonNode> rows = portal.rows("Mast.Catalogs.Filtered.Tic.Rows", params);
            if (rows.isEmpty()) return Star.UNKNOWN;
            JsonNode row = rows.getFirst();
            return new Star(
                    number(row, "rad"),
                    number(row, "mass"),
                    number(row, "Teff"),
                    number(row, "e_rad"),
                    number(row, "e_mass"),
                    number(row, "e_Teff"));
        } catch (MastException | InputException unusable) {
            warnings.add("The TESS Input Catalog gave no usable answer, so the star comes from the files' headers.");
            return Star.UNKNOWN;
        }
    }
}
