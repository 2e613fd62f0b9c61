package org.earthshade.web.site;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What `frontend/plot.js` draws in any element whose `data-plot` attribute holds the URL of this JSON.
///
/// @param thinned the series leave points out, so a zoomed plot asks again with `from` and `to`
@RegisterForReflection
public record Plot(Axis x, Axis y, List<Series> series, List<Band> bands, List<Mark> marks, boolean thinned) {

    public static Plot of(Axis x, Axis y, List<Series> series) {
        return new Plot(x, y, series, List.of(), List.of(), false);
    }

    /// The ends follow from the data where they are null.
    public record Axis(
            String label,
            boolean log,
            @Nullable Double min,
            @Nullable Double max) {
        public static Axis linear(String label) {
            return new Axis(label, false, null, null);
        }

        public static Axis logarithmic(String label) {
            return new Axis(label, true, null, null);
        }

        public Axis between(double least, double most) {
            return new Axis(label, log, least, most);
        }
    }

    /// `SPECKS` suit thousands of samples, `DOTS` hundreds.
    public enum Shape {
        SPECKS,
        DOTS,
        LINE
    }

    /// The stylesheet's `--plot-*` colours.
    public enum Tone {
        FAINT,
        INK,
        BLUE,
        AMBER,
        GREEN,
        ROSE,
        VIOLET
    }

    /// @param label in the legend; none if empty
    /// @param error half the height of each point's bar
    /// @param names shown on hovering over each point
    /// @param links followed on clicking each point
    public record Series(
            String label,
            Shape shape,
            Tone tone,
            double[] x,
            double[] y,
            double @Nullable [] error,
            @Nullable List<String> names,
            @Nullable List<String> links) {

        public static Series of(String label, Shape shape, Tone tone, double[] x, double[] y) {
            return new Series(label, shape, tone, x, y, null, null, null);
        }

        public Series withErrors(double[] halfHeights) {
            return new Series(label, shape, tone, x, y, halfHeights, names, links);
        }
    }

    /// A shaded stretch of the x axis.
    public record Band(double from, double to, Tone tone, String label) {}

    /// A dashed line across the plot, at one x.
    public record Mark(double x, Tone tone, String label) {}
}
