package org.earthshade.habitability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.earthshade.astro.Measured;
import org.earthshade.astro.Robust;
import org.jspecify.annotations.Nullable;

/// Many versions of one planet, drawn from its inputs' errors and the scatter of the relations that complete it.
/// The deviates are fixed, so a planet always gets the same answer.
public final class Draws {
    private static final int COUNT = 1000;
    private static final int DEVIATES_PER_DRAW = 24;
    private static final double ONE_SIGMA_TAIL = 0.158655;
    private static final double[] DEVIATES = antitheticDeviates();

    private final List<Parameters> planets = new ArrayList<>(COUNT);

    /// Draws one version of a planet's given values.
    public static final class Sampler implements DoubleSupplier {
        private final EnumMap<Quantity, Value> values = new EnumMap<>(Quantity.class);
        private int next;

        private Sampler(int draw) {
            next = draw * DEVIATES_PER_DRAW;
        }

        @Override
        public double getAsDouble() {
            return DEVIATES[next++];
        }

        /// From a split log-normal, which keeps a positive quantity positive and honours lopsided errors.
        public double around(Measured measured) {
            double z = getAsDouble();
            double value = measured.value();
            double oneSigmaFactor = z > 0 ? measured.high() / value : value / Math.max(measured.low(), value / 3);
            return value * Math.pow(oneSigmaFactor, z);
        }

        /// NaN leaves the quantity unknown.
        public void set(Quantity quantity, double value) {
            if (!Double.isNaN(value)) values.put(quantity, Value.given(value));
        }
    }

    public Draws(Derivation derivation, Consumer<Sampler> recipe) {
        for (int draw = 0; draw < COUNT; draw++) {
            var sampler = new Sampler(draw);
            recipe.accept(sampler);
            planets.add(derivation.complete(new Parameters(sampler.values), sampler));
        }
    }

    /// The planet that a recipe gives when it draws nothing.
    public static Parameters nominal(Derivation derivation, Consumer<Sampler> recipe) {
        var sampler = new Sampler(0);
        recipe.accept(sampler);
        return derivation.complete(new Parameters(sampler.values));
    }

    /// Treats the given values' errors as independent. Null if none has an error.
    public static @Nullable Draws of(Parameters given, Derivation derivation) {
        if (given.asMap().values().stream().allMatch(value -> value.errorAbove() == null)) return null;
        return new Draws(
                derivation,
                sampler -> given.asMap().forEach((quantity, value) -> {
                    // A source's estimate is made again from the drawn values, with the relation's scatter.
                    if (value.origin() == Origin.SOURCE_ESTIMATE && hasMeasuredSize(given)) return;
                    double drawn = quantity.isPositive() ? sampler.around(interval(quantity, value)) : value.value();
                    sampler.values.put(quantity, Value.of(drawn, value.origin()));
                }));
    }

    /// The value's own errors, or those typical of catalogs where it has none.
    public static Measured interval(Quantity quantity, Value value) {
        if (value.errorBelow() instanceof Double below && value.errorAbove() instanceof Double above) {
            return new Measured(value.value(), value.value() - below, value.value() + above);
        }
        return Measured.symmetric(value.value(), assumedRelativeError(quantity) * value.value());
    }

    public static double assumedRelativeError(Quantity quantity) {
        return switch (quantity) {
            case PERIOD -> 0;
            case STAR_TEFF, AXIS -> 0.03;
            case MASS, FLUX, STAR_LUMINOSITY -> 0.2;
            default -> 0.1;
        };
    }

    /// The share of draws in the League; null where too little is known to judge them all.
    public @Nullable Double leagueProbability() {
        int members = 0;
        for (Parameters planet : planets) {
            Boolean member = LeagueCondition.membership(planet, CobbDouglas.CRS);
            if (member == null) return null;
            if (member) members++;
        }
        return (double) members / COUNT;
    }

    /// The nominal planet's value with the draws' central 68%; null where the nominal planet lacks it.
    public @Nullable Measured spread(Parameters nominal, Quantity quantity) {
        return spread(nominal, planet -> planet.orNaN(quantity));
    }

    public @Nullable Measured cdhsSpread(Parameters nominal) {
        return spread(nominal, planet -> Cdhs.score(planet, CobbDouglas.CRS));
    }

    private @Nullable Measured spread(Parameters nominal, ToDoubleFunction<Parameters> measure) {
        double value = measure.applyAsDouble(nominal);
        if (Double.isNaN(value)) return null;
        double[] drawn = new double[COUNT + 1];
        int count = 0;
        drawn[count++] = value;
        for (Parameters planet : planets) {
            drawn[count] = measure.applyAsDouble(planet);
            if (!Double.isNaN(drawn[count])) count++;
        }
        drawn = Arrays.copyOf(drawn, count);
        return new Measured(
                value,
                Math.min(value, Robust.quantile(drawn, ONE_SIGMA_TAIL)),
                Math.max(value, Robust.quantile(drawn, 1 - ONE_SIGMA_TAIL)));
    }

    private static boolean hasMeasuredSize(Parameters given) {
        return (given.get(Quantity.RADIUS) instanceof Value radius
                        && !radius.origin().isEstimate())
                || (given.get(Quantity.MASS) instanceof Value mass
                        && !mass.origin().isEstimate());
    }

    /// Each draw has a mirror image, so a value right on a limit comes out at one half.
    private static double[] antitheticDeviates() {
        var random = new Random(2018);
        double[] deviates = new double[COUNT * DEVIATES_PER_DRAW];
        int half = deviates.length / 2;
        for (int i = 0; i < half; i++) {
            deviates[i] = random.nextGaussian();
            deviates[half + i] = -deviates[i];
        }
        return deviates;
    }
}
