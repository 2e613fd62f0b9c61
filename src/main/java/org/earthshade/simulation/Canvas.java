package org.earthshade.simulation;

import java.util.function.DoubleUnaryOperator;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;

/// A light curve that effects are added to, one after another. Amplitudes are shares of the flux.
public final class Canvas {
    private final LightCurve base;
    private final double[] time;
    private final double[] flux;
    private final Draws draws;

    public Canvas(LightCurve base, Draws draws) {
        this.base = base;
        this.draws = draws;
        time = base.timeDays();
        flux = base.flux().clone();
    }

    public LightCurve curve() {
        return base.withFlux(flux.clone());
    }

    public Canvas whiteNoise(double sigma) {
        return noise(time[0], Double.POSITIVE_INFINITY, sigma);
    }

    public Canvas noise(double fromDays, double toDays, double sigma) {
        for (int i = base.indexAt(fromDays); i < time.length && time[i] < toDays; i++) {
            flux[i] += sigma * draws.gaussian();
        }
        return this;
    }

    /// An Ornstein-Uhlenbeck process, which has Harvey's (1985) granulation spectrum.
    public Canvas granulation(double sigma, double timescaleDays) {
        double value = sigma * draws.gaussian();
        double step = 0;
        double kept = 1;
        for (int i = 1; i < time.length; i++) {
            if (Math.abs(time[i] - time[i - 1] - step) > 0.01 * step) {
                step = time[i] - time[i - 1];
                kept = Math.exp(-step / timescaleDays);
            }
            value = kept * value + sigma * Math.sqrt(1 - kept * kept) * draws.gaussian();
            flux[i] += value;
        }
        return this;
    }

    /// A wave whose amplitude and phase wander smoothly, as spots or damped oscillations do.
    ///
    /// @param harmonics the amplitude of each, the fundamental first
    /// @param lifetimeDays infinite for a steady pulsation
    public Canvas wave(double periodDays, double lifetimeDays, double... harmonics) {
        double knotDays = Math.min(lifetimeDays, 1e9);
        for (int h = 0; h < harmonics.length; h++) {
            double[] knots = new double[2 * ((int) (base.spanDays() / knotDays) + 3)];
            for (int k = 0; k < knots.length; k++) knots[k] = harmonics[h] * draws.gaussian() / Math.sqrt(2);
            double frequency = 2 * Math.PI * (h + 1) / periodDays;
            for (int i = 0; i < time.length; i++) {
                double days = time[i] - time[0];
                int k = (int) (days / knotDays);
                double u = days / knotDays - k;
                flux[i] += spline(knots, 2 * k, u) * Math.cos(frequency * days)
                        + spline(knots, 2 * k + 1, u) * Math.sin(frequency * days);
            }
        }
        return this;
    }

    /// A flare or, if the amplitude is negative, a sudden loss of sensitivity.
    public Canvas decay(double startDays, double amplitude, double decayDays) {
        return add(startDays, startDays + 10 * decayDays, days -> amplitude * Math.exp(-days / decayDays));
    }

    /// Adds a function of the days since `fromDays`.
    public Canvas add(double fromDays, double toDays, DoubleUnaryOperator change) {
        for (int i = base.indexAt(fromDays); i < time.length && time[i] < toDays; i++) {
            flux[i] += change.applyAsDouble(time[i] - fromDays);
        }
        return this;
    }

    /// Dims the star by a body's transits or eclipses.
    public Canvas eclipse(Eclipse eclipse) {
        var shape = eclipse.shape();
        var ephemeris = eclipse.ephemeris();
        for (Segment segment : base.segments()) {
            double reach = (shape.durationDays() + segment.cadenceDays()) / 2;
            int last = ephemeris.cycle(time[segment.to() - 1]);
            for (int cycle = ephemeris.cycle(time[segment.from()]); cycle <= last; cycle++) {
                double centre = eclipse.midTransitDays(cycle);
                int to = Math.min(segment.to(), base.indexAt(centre + reach));
                for (int i = Math.max(segment.from(), base.indexAt(centre - reach)); i < to; i++) {
                    flux[i] *= 1 - eclipse.lightShare() * shape.dip(time[i] - centre, segment.cadenceDays());
                }
            }
        }
        return this;
    }

    /// A quadratic B-spline through every other knot.
    private static double spline(double[] knots, int first, double u) {
        return 1.3
                * (knots[first] * (1 - u) * (1 - u) / 2
                        + knots[first + 2] * (0.5 + u - u * u)
                        + knots[first + 4] * u * u / 2);
    }
}
