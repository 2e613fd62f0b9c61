package org.earthshade.astro;

/// A value with its 68% interval, which may be lopsided.
public record Measured(double value, double low, double high) {
    public static Measured symmetric(double value, double error) {
        return new Measured(value, value - error, value + error);
    }

    /// Half the interval's width.
    public double error() {
        return (high - low) / 2;
    }

    public boolean contains(double truth) {
        return low <= truth && truth <= high;
    }
}
