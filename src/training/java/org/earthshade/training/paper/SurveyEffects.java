package org.earthshade.training.paper;

import static org.earthshade.simulation.Draws.logUniform;
import static org.earthshade.simulation.PaperSimulator.SAMPLES;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.earthshade.simulation.GaussianProcess;
import org.earthshade.simulation.PaperTransit;

/// What a TESS sector has and the paper's curves lack. Lengths are in samples, and sizes in the curve's white noise.
final class SurveyEffects {
    private static final int DAY = 288;

    private final double[] curve;
    private final double white;
    private final RandomGenerator random;

    private SurveyEffects(double[] curve, double white, RandomGenerator random) {
        this.curve = curve;
        this.white = white;
        this.random = random;
    }

    /// Gaps become NaN.
    static void addTo(double[] micromag, double whiteMicromag, RandomGenerator random) {
        var effects = new SurveyEffects(micromag, whiteMicromag, random);
        if (random.nextDouble() < 0.4) effects.spots();
        if (random.nextDouble() < 0.2) effects.pulsations();
        if (random.nextDouble() < 0.2) effects.granulation();
        if (random.nextDouble() < 0.3) effects.flares();
        if (random.nextDouble() < 0.3) effects.strayDips();
        effects.gaps();
    }

    /// At the same times, but now and then far deeper, or rounded to a V.
    static PaperTransit varied(PaperTransit transit, RandomGenerator random) {
        return new PaperTransit(
                transit.periodMinutes(),
                transit.epochMinutes(),
                transit.durationMinutes(),
                random.nextBoolean() ? transit.slopeShare() : random.nextDouble(0.2, 0.9),
                transit.depthMicromag() * (random.nextDouble() < 0.1 ? logUniform(2, 200, random) : 1));
    }

    private void spots() {
        double period = logUniform(0.2 * DAY, 15 * DAY, random);
        double amplitude = logUniform(0.2, 4, random) * Math.max(1, period / DAY);
        wave(period, amplitude);
        wave(period / 2, amplitude * random.nextDouble(0.5));
    }

    private void pulsations() {
        double period = logUniform(4, DAY, random);
        for (int mode = random.nextInt(1, 6); mode > 0; mode--) {
            wave(period * random.nextDouble(0.7, 1.3), logUniform(0.2, 3, random));
        }
    }

    private void wave(double period, double amplitude) {
        double phase = random.nextDouble(2 * Math.PI);
        for (int i = 0; i < SAMPLES; i++) curve[i] += white * amplitude * Math.sin(2 * Math.PI * i / period + phase);
    }

    private void granulation() {
        double memory = logUniform(2, 60, random);
        double sigma = white * logUniform(0.3, 2.5, random);
        double[] cells = GaussianProcess.draw(SAMPLES, lag -> Math.exp(-lag / memory), 12 * memory, random);
        for (int i = 0; i < SAMPLES; i++) curve[i] += sigma * cells[i];
    }

    private void flares() {
        for (int left = (int) logUniform(1, 40, random); left > 0; left--) {
            decay(random.nextInt(SAMPLES), 1, -logUniform(2, 60, random), logUniform(1, 15, random));
        }
    }

    /// Pointing losses and the like: too few to be a short period.
    private void strayDips() {
        for (int left = random.nextInt(1, 3); left > 0; left--) {
            int start = random.nextInt(SAMPLES);
            int end = Math.min(SAMPLES, start + (int) logUniform(1, 40, random));
            double depth = white * logUniform(1, 12, random);
            for (int i = start; i < end; i++) curve[i] += depth;
        }
    }

    /// Up to three downlinks, with the thermal ramps beside them, and many short losses.
    private void gaps() {
        for (int left = random.nextInt(4); left > 0; left--) {
            int start = random.nextInt(SAMPLES);
            int end = Math.min(SAMPLES, start + (int) logUniform(0.2 * DAY, 4 * DAY, random));
            decay(end, 1, random.nextGaussian() * 3, logUniform(6, DAY / 2.0, random));
            decay(start, -1, random.nextGaussian() * 2, logUniform(6, DAY / 2.0, random));
            Arrays.fill(curve, start, end, Double.NaN);
        }
        for (int left = random.nextInt(30); left > 0; left--) {
            int start = random.nextInt(SAMPLES);
            Arrays.fill(curve, start, Math.min(SAMPLES, start + (int) logUniform(1, 10, random)), Double.NaN);
        }
    }

    private void decay(int start, int direction, double size, double life) {
        for (int age = 0, i = start; age < 8 * life && i >= 0 && i < SAMPLES; age++, i += direction) {
            curve[i] += white * size * Math.exp(-age / life);
        }
    }
}
