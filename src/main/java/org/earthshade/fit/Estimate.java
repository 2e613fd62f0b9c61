package org.earthshade.fit;

/// A Gaussian's mean and standard deviation.
record Estimate(double mean, double sigma) {
    static Estimate exact(double value) {
        return new Estimate(value, 0);
    }

    Estimate widened(double factor) {
        return new Estimate(mean, sigma * factor);
    }
}
