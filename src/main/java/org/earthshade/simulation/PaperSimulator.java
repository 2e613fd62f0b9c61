package org.earthshade.simulation;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;

/// The simulated survey of Zucker & Giryes 2018 (AJ 155, 147). A split and an index fix a pair of curves.
public final class PaperSimulator {
    public static final int SAMPLES = 6144;
    public static final double CADENCE_MINUTES = 5;
    public static final double CADENCE_DAYS = CADENCE_MINUTES / Constants.MINUTES_PER_DAY;
    public static final int TEST_PAIRS = 16_667;

    /// The natural logarithm of the flux falls by this much for each micromagnitude.
    public static final double LOG_FLUX_PER_MICROMAG = 0.4e-6 * Math.log(10);

    /// Each split draws from seeds of its own, so no curve is in two.
    public enum Split {
        TRAIN(1),
        VALIDATION(2),
        TEST(3);

        private final long firstSeed;

        Split(long block) {
            firstSeed = block << 56;
        }

        public RandomGenerator random(int index) {
            return new SplittableRandom(firstSeed + index).split();
        }
    }

    /// Both variants of one index hold the same noise and transit.
    public enum Variant {
        CLEAN,
        ARTIFACTS
    }

    /// One noise curve, to be used without and with its transit.
    public record Pair(PaperNoise noise, PaperTransit transit, double[] noiseMicromag) {
        public double[] micromag(boolean withTransit) {
            return withTransit ? transit.addedTo(noiseMicromag) : noiseMicromag;
        }

        /// As a user would upload it: flux, time from zero, and nothing known of the star.
        public Observation observation(boolean withTransit) {
            return Observation.of(curve(micromag(withTransit)), Star.UNKNOWN);
        }

        /// The paper's α: depth over total noise, times the root of the samples in transit.
        public double effectiveSnr() {
            double inTransit = SAMPLES * transit.durationMinutes() / transit.periodMinutes();
            return transit.depthMicromag() / noise.totalMicromag() * Math.sqrt(inTransit);
        }
    }

    private PaperSimulator() {}

    public static Pair pair(Split split, int index, Variant variant) {
        var random = split.random(index);
        var noise = PaperNoise.draw(random);
        var transit = PaperTransit.draw(random);
        double[] micromag = noise.realiseMicromag(random);
        if (variant == Variant.ARTIFACTS) addArtifacts(micromag, random);
        return new Pair(noise, transit, micromag);
    }

    /// Single bright samples, and jumps of either sign that decay.
    public static void addArtifacts(double[] micromag, RandomGenerator random) {
        for (int i = 0; i < micromag.length; i++) {
            if (random.nextDouble() < 0.01) micromag[i] -= 250 * random.nextExponential();
            if (random.nextDouble() < 5e-4) {
                double jump = 500 * random.nextGaussian();
                double decay = Math.exp(-CADENCE_MINUTES / (30 * random.nextExponential()));
                for (int j = i; j < micromag.length && Math.abs(jump) > 1e-3; j++, jump *= decay) micromag[j] += jump;
            }
        }
    }

    /// Magnitudes on the paper's grid as a light curve.
    public static LightCurve curve(double[] micromag) {
        double[] time = new double[micromag.length];
        double[] flux = new double[micromag.length];
        Arrays.setAll(time, i -> i * CADENCE_DAYS);
        Arrays.setAll(flux, i -> Math.exp(-LOG_FLUX_PER_MICROMAG * micromag[i]));
        return LightCurve.of(time, flux, CADENCE_DAYS);
    }
}
