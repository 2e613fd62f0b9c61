package org.earthshade.web.plots;

import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// A stretch of a plot's x axis.
public record Window(double from, double to) {
    /// Null, for the whole plot, unless both ends are given.
    public static @Nullable Window of(@Nullable Double from, @Nullable Double to) {
        if (from == null || to == null) return null;
        if (!(from < to && Double.isFinite(to - from))) throw new InputException("`from` must be less than `to`.");
        return new Window(from, to);
    }

    static Window around(double centre, double reach) {
        return new Window(centre - reach, centre + reach);
    }

    boolean contains(double x) {
        return x >= from && x <= to;
    }

    /// Which of `count` equal parts holds x.
    int part(double x, int count) {
        return Math.clamp((long) ((x - from) / (to - from) * count), 0, count - 1);
    }

    double at(double share) {
        return from + share * (to - from);
    }
}
