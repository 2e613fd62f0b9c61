package org.earthshade.web.planet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.catalog.CatalogPlanet;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.ZoneEdge;
import org.earthshade.web.site.Plot;
import org.earthshade.web.site.Plot.Axis;
import org.earthshade.web.site.Plot.Series;
import org.earthshade.web.site.Plot.Shape;
import org.earthshade.web.site.Plot.Tone;

/// Planets by the flux that they get and their star's temperature, with the habitable zone's edges.
final class ZonePlot {
    private static final double COOLEST_K = 2300;
    private static final double HOTTEST_K = 7500;
    private static final double LEAST_FLUX = 0.02;
    private static final double MOST_FLUX = 10_000;
    private static final int MOST_POINTS = 20_000;
    private static final int EDGE_STEPS = 26;

    private ZonePlot() {}

    static Plot of(List<CatalogPlanet> planets) {
        List<CatalogPlanet> shown = planets.stream()
                .filter(planet -> flux(planet) >= LEAST_FLUX && flux(planet) <= MOST_FLUX)
                .filter(planet -> teff(planet) >= COOLEST_K && teff(planet) <= HOTTEST_K)
                .limit(MOST_POINTS)
                .toList();
        List<CatalogPlanet> members =
                shown.stream().filter(planet -> planet.score().inLeague()).toList();
        List<CatalogPlanet> others =
                shown.stream().filter(planet -> !planet.score().inLeague()).toList();
        var series = new ArrayList<Series>();
        if (!others.isEmpty()) {
            series.add(points("Others", others.size() > 300 ? Shape.SPECKS : Shape.DOTS, Tone.FAINT, others));
        }
        series.add(edge("Optimistic", Tone.AMBER, ZoneEdge.RECENT_VENUS));
        series.add(edge("Conservative", Tone.BLUE, ZoneEdge.RUNAWAY_GREENHOUSE));
        series.add(edge("", Tone.BLUE, ZoneEdge.MAXIMUM_GREENHOUSE));
        series.add(edge("", Tone.AMBER, ZoneEdge.EARLY_MARS));
        if (!members.isEmpty()) series.add(points("League", Shape.DOTS, Tone.GREEN, members));
        return Plot.of(
                Axis.logarithmic("Flux (Earth = 1)"),
                Axis.linear("Star's temperature (K)").between(COOLEST_K, HOTTEST_K),
                series);
    }

    private static Series points(String label, Shape shape, Tone tone, List<CatalogPlanet> planets) {
        return new Series(
                label,
                shape,
                tone,
                planets.stream()
                        .mapToDouble(planet -> Math.rint(1e4 * flux(planet)) / 1e4)
                        .toArray(),
                planets.stream().mapToDouble(ZonePlot::teff).toArray(),
                null,
                planets.stream().map(CatalogPlanet::name).toList(),
                planets.stream().map(CatalogPlanet::url).toList());
    }

    private static Series edge(String label, Tone tone, ZoneEdge edge) {
        double[] teffs = IntStream.rangeClosed(0, EDGE_STEPS)
                .mapToDouble(step -> COOLEST_K + (HOTTEST_K - COOLEST_K) * step / EDGE_STEPS)
                .toArray();
        return Series.of(
                label,
                Shape.LINE,
                tone,
                Arrays.stream(teffs).map(edge::fluxEarths).toArray(),
                teffs);
    }

    private static double flux(CatalogPlanet planet) {
        return planet.score().parameters().orNaN(Quantity.FLUX);
    }

    private static double teff(CatalogPlanet planet) {
        return planet.score().parameters().orNaN(Quantity.STAR_TEFF);
    }
}
