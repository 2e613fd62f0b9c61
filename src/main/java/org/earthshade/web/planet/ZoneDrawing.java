package org.earthshade.web.planet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.earthshade.habitability.Digits;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Zone;
import org.earthshade.habitability.ZoneEdge;
import org.jspecify.annotations.Nullable;

/// One star's habitable zone with planets in their places, on a logarithmic scale of flux that falls to the right.
/// Horizontal places are percentages, so the drawing fits any width and its text keeps its size.
public record ZoneDrawing(
        Band optimistic, Band conservative, List<Tick> ticks, List<Dot> dots, int height, String description) {
    private static final double MARGIN_DEX = 0.3;
    private static final int MOST_TICKS = 5;
    private static final int FIRST_ROW = 46;
    private static final int ROW_HEIGHT = 28;

    /// @param url of its page; null for the planet that the page is about
    public record Body(
            String name,
            double fluxEarths,
            @Nullable Double radiusEarths,
            @Nullable String url) {}

    public record Band(String x, String width) {}

    public record Tick(String x, String label) {}

    /// @param anchor with `labelOffset`, puts the name on the side that has room
    public record Dot(Body body, String x, int y, int radius, String anchor, int labelOffset) {}

    private record Scale(double hottestDex, double coldestDex) {
        double percent(double flux) {
            return 100 * (hottestDex - Math.log10(flux)) / (hottestDex - coldestDex);
        }

        Band band(ZoneEdge inner, ZoneEdge outer, double teffK) {
            double from = percent(inner.fluxEarths(teffK));
            return new Band(length(from), length(percent(outer.fluxEarths(teffK)) - from));
        }
    }

    /// Null without a flux or a star.
    public static @Nullable ZoneDrawing of(
            String name, @Nullable Double fluxEarths, @Nullable Double radiusEarths, @Nullable Double starTeffK) {
        if (fluxEarths == null || starTeffK == null) return null;
        return of(List.of(new Body(name, fluxEarths, radiusEarths, null)), starTeffK);
    }

    static @Nullable ZoneDrawing of(String name, Parameters planet) {
        return of(
                name, planet.number(Quantity.FLUX), planet.number(Quantity.RADIUS), planet.number(Quantity.STAR_TEFF));
    }

    static ZoneDrawing of(List<Body> bodies, double teffK) {
        var fluxes = bodies.stream().mapToDouble(Body::fluxEarths).summaryStatistics();
        fluxes.accept(ZoneEdge.RECENT_VENUS.fluxEarths(teffK));
        fluxes.accept(ZoneEdge.EARLY_MARS.fluxEarths(teffK));
        double margin = Math.max(MARGIN_DEX, 0.08 * Math.log10(fluxes.getMax() / fluxes.getMin()));
        var scale = new Scale(Math.log10(fluxes.getMax()) + margin, Math.log10(fluxes.getMin()) - margin);
        var dots = new ArrayList<Dot>();
        for (Body body : bodies) {
            double percent = scale.percent(body.fluxEarths());
            int radius = body.radiusEarths() instanceof Double earths
                    ? Math.clamp(Math.round(6 * StrictMath.cbrt(earths)), 3, 13)
                    : 6;
            int side = percent < 55 ? 1 : -1;
            dots.add(new Dot(
                    body,
                    length(percent),
                    FIRST_ROW + ROW_HEIGHT * dots.size(),
                    radius,
                    side > 0 ? "start" : "end",
                    side * (radius + 6)));
        }
        return new ZoneDrawing(
                scale.band(ZoneEdge.RECENT_VENUS, ZoneEdge.EARLY_MARS, teffK),
                scale.band(ZoneEdge.RUNAWAY_GREENHOUSE, ZoneEdge.MAXIMUM_GREENHOUSE, teffK),
                ticks(scale),
                dots,
                FIRST_ROW + ROW_HEIGHT * dots.size(),
                bodies.stream()
                        .map(body -> body.name() + ": "
                                + Zone.of(body.fluxEarths(), teffK).label())
                        .collect(Collectors.joining("; ")));
    }

    public int heightWithAxis() {
        return height + 22;
    }

    /// At 1 and 3 times a power of ten, or at fewer powers of ten as the range grows.
    private static List<Tick> ticks(Scale scale) {
        double decades = scale.hottestDex() - scale.coldestDex();
        int stride = decades < MOST_TICKS / 2.0 ? 1 : 2 * (int) Math.ceil(decades / MOST_TICKS);
        var ticks = new ArrayList<Tick>();
        for (int half = (int) Math.floor(2 * scale.coldestDex()); half <= 2 * scale.hottestDex(); half++) {
            double flux = Math.pow(10, Math.floorDiv(half, 2)) * (half % 2 == 0 ? 1 : 3);
            double percent = scale.percent(flux);
            if (half % stride == 0 && percent > 4 && percent < 96) {
                ticks.add(new Tick(length(percent), Digits.of(flux, 1)));
            }
        }
        return ticks;
    }

    private static String length(double percent) {
        return String.format(Locale.ROOT, "%.2f%%", percent);
    }
}
