package org.earthshade.simulation;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/// Seeded random draws, in the shapes that the simulators use.
public final class Draws {

    private final RandomGenerator random;

    public Draws(long seed) {
        random = new SplittableRandom(seed);
    }

    public RandomGenerator generator() {
        return random;
    }

    public boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    public double uniform(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    public double logUniform(double least, double most) {
        return logUniform(least, most, random);
    }

    public static double logUniform(double least, double most, RandomGenerator random) {
        return least * Math.pow(most / least, random.nextDouble());
    }

    public double gaussian() {
        return random.nextGaussian();
    }

    /// A factor whose logarithm has this standard deviation.
    public double factor(double logSigma) {
        return Math.exp(logSigma * random.nextGaussian());
    }

    public int below(int count) {
        return random.nextInt(count);
    }

    public double sign() {
        return random.nextBoolean() ? 1 : -1;
    }
}
