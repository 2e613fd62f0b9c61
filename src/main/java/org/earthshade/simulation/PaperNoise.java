package org.earthshade.simulation;

import static org.earthshade.simulation.Draws.logUniform;
import static org.earthshade.simulation.PaperSimulator.CADENCE_MINUTES;
import static org.earthshade.simulation.PaperSimulator.SAMPLES;

import java.util.random.RandomGenerator;

/// The noise of one simulated star in Zucker & Giryes 2018: a squared-exponential ("red") term, a quasi-periodic
/// ("spot") term and white noise. In the paper's symbols these are A_s, λ_s, A_q, T_q, λ_q and A_w.
public record PaperNoise(
        double redMicromag,
        double redMinutes,
        double spotMicromag,
        double rotationMinutes,
        double spotLifeMinutes,
        double whiteMicromag) {
    /// A Gaussian kernel has fallen to 1e-7 after this many of its timescales.
    private static final double REACH = 4;

    /// The spot term is smooth (a period is at least 120 samples), so it is drawn at every eighth and interpolated.
    private static final int SPOT_STEP = 8;

    public static PaperNoise draw(RandomGenerator random) {
        double magnitude = 10 + 6 * StrictMath.cbrt(random.nextDouble()); // Beta(3, 1), by inversion
        return new PaperNoise(
                logUniform(5, 125, random),
                logUniform(1, 600, random),
                logUniform(50, 125, random),
                logUniform(600, 30_000, random),
                logUniform(1000, 30_000, random),
                35 * Math.exp(0.2 * (magnitude - 10)));
    }

    /// The paper's σ.
    public double totalMicromag() {
        return Math.sqrt(redMicromag * redMicromag + spotMicromag * spotMicromag + whiteMicromag * whiteMicromag);
    }

    /// One curve of this noise on the paper's grid.
    public double[] realiseMicromag(RandomGenerator random) {
        double[] curve = GaussianProcess.draw(
                SAMPLES, lag -> fastCovariance(lag * CADENCE_MINUTES), REACH * redMinutes / CADENCE_MINUTES, random);
        double stepMinutes = SPOT_STEP * CADENCE_MINUTES;
        double[] spots = GaussianProcess.draw(
                SAMPLES / SPOT_STEP + 3,
                lag -> spotCovariance(lag * stepMinutes),
                REACH * spotLifeMinutes / stepMinutes,
                random);
        for (int i = 0; i < SAMPLES; i++) curve[i] += cubic(spots, i / SPOT_STEP, i % SPOT_STEP / (double) SPOT_STEP);
        return curve;
    }

    private double fastCovariance(double lagMinutes) {
        double red = redMicromag * redMicromag * Math.exp(-Math.pow(lagMinutes / redMinutes, 2));
        return lagMinutes == 0 ? red + whiteMicromag * whiteMicromag : red;
    }

    private double spotCovariance(double lagMinutes) {
        double sine = Math.sin(Math.PI * lagMinutes / rotationMinutes);
        return spotMicromag * spotMicromag * Math.exp(-sine * sine / 2 - Math.pow(lagMinutes / spotLifeMinutes, 2));
    }

    /// Lagrange's cubic through four nodes from `first`, at `x` of the way between the middle two.
    private static double cubic(double[] nodes, int first, double x) {
        return x * (x - 1) * ((x + 1) * nodes[first + 3] - (x - 2) * nodes[first]) / 6
                + (x + 1) * (x - 2) * ((x - 1) * nodes[first + 1] - x * nodes[first + 2]) / 2;
    }
}
