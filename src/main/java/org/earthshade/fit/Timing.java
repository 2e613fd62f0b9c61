package org.earthshade.fit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.earthshade.astro.Constants;
import org.earthshade.fit.Samples.Sample;
import org.earthshade.fit.TransitFit.TransitTime;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.TransitShape;

/// When transits of a known shape happen: on a straight line, and one by one.
final class Timing {
    private static final int NODES = 16;
    private static final int BINS_PER_DURATION = 60;

    /// Transits are merged into about this many runs for each standard deviation of their numbers.
    private static final int RUNS_PER_SPREAD = 3;

    /// Below this signal-to-noise ratio, noise elsewhere in the window often fits better than the transit itself.
    private static final double LEAST_SNR_TO_TIME = 4;

    /// @param ephemeris with its epoch at the transit nearest the middle of the data, where it least depends on the
    /// period
    record Line(Ephemeris ephemeris, double epochErrorDays, double periodErrorDays) {
        boolean agreesWith(Ephemeris other) {
            return Math.abs(other.offsetDays(ephemeris.epochDays())) <= epochErrorDays
                    && !(Math.abs(other.periodDays() - ephemeris.periodDays()) > periodErrorDays);
        }
    }

    private final TransitShape shape;
    private final double noiseFactor;

    Timing(TransitShape shape, double noiseFactor) {
        this.shape = shape;
        this.noiseFactor = noiseFactor;
    }

    /// Corrects the ephemeris that the samples were cut by.
    Line line(Samples samples, Ephemeris guess) {
        double days = shape.durationDays();
        Estimate cycles = cycles(samples);
        double pivot = cycles.mean();
        double spread = Math.max(0.5, cycles.sigma());
        Samples bins = samples.binned(days / BINS_PER_DURATION, spread / RUNS_PER_SPREAD);
        // At the pivot, moving the transits and changing their period are independent.
        Estimate late = Grid.estimate(days / 2, NODES, shift -> logLikelihood(bins, shift, 0));
        if (!guess.isPeriodic()) return new Line(Ephemeris.lone(guess.epochDays() + late.mean()), late.sigma(), 0);
        Estimate drift =
                Grid.estimate(days / 3 / spread, NODES, step -> logLikelihood(bins, late.mean() - pivot * step, step));
        double fromPivot = Math.rint(pivot) - pivot;
        double epoch = guess.midTransitDays((int) Math.rint(pivot)) + late.mean() + fromPivot * drift.mean();
        return new Line(
                new Ephemeris(epoch, guess.periodDays() + drift.mean()),
                Math.hypot(late.sigma(), fromPivot * drift.sigma()),
                drift.sigma());
    }

    /// The transits that are strong enough, and well enough covered, to be timed alone.
    List<TransitTime> singles(Samples samples, Ephemeris ephemeris) {
        double days = shape.durationDays();
        List<TransitTime> times = new ArrayList<>();
        samples.byCycle().forEach((cycle, own) -> {
            if (own.power(shape) < Math.pow(LEAST_SNR_TO_TIME * noiseFactor, 2)) return;
            Samples bins = own.binned(days / BINS_PER_DURATION, 1);
            Estimate late = Grid.estimate(0.75 * days, NODES, shift -> logLikelihood(bins, shift, 0));
            if (logLikelihood(bins, late.mean(), 0) <= 0 || late.sigma() > days / 4) return;
            double time = ephemeris.midTransitDays(cycle) + late.mean();
            times.add(TransitTime.against(ephemeris, time, late.sigma() * Constants.MINUTES_PER_DAY));
        });
        return times;
    }

    /// By how much the errors of time and duration grow for want of an ingress or an egress: 1/√(1 − ρ²), with ρ the
    /// correlation between what a shift and a stretch do to the samples.
    double lopsidedness(Samples samples) {
        double step = shape.durationDays() / BINS_PER_DURATION;
        double shifts = Double.MIN_NORMAL;
        double stretches = Double.MIN_NORMAL;
        double both = 0;
        for (Sample s : samples.all()) {
            double slope = s.earlierBy(step).model(shape) - s.earlierBy(-step).model(shape);
            shifts += s.weight() * slope * slope;
            both += s.weight() * slope * slope * s.offsetDays();
            stretches += s.weight() * Math.pow(slope * s.offsetDays(), 2);
        }
        return 1 / Math.sqrt(Math.max(1e-3, 1 - both / shifts * both / stretches));
    }

    /// The timed transits' samples, each moved by its own offset.
    static Samples aligned(Samples samples, List<TransitTime> times) {
        Map<Integer, Double> lateDays = new HashMap<>();
        for (TransitTime time : times) lateDays.put(time.cycle(), time.offsetMinutes() / Constants.MINUTES_PER_DAY);
        return new Samples(samples.all().stream()
                .map(sample -> sample.earlierBy(lateDays.getOrDefault((int) sample.cycle(), 0.0)))
                .toList());
    }

    private double logLikelihood(Samples samples, double lateDays, double driftDays) {
        return samples.logLikelihood(shape, lateDays, driftDays) / (noiseFactor * noiseFactor);
    }

    /// The mean and spread of the transits' numbers, each weighted by its signal.
    private Estimate cycles(Samples samples) {
        double total = Double.MIN_NORMAL;
        double sum = 0;
        double squares = 0;
        for (Sample sample : samples.all()) {
            double weight = sample.weight() * sample.model(shape);
            total += weight;
            sum += weight * sample.cycle();
            squares += weight * sample.cycle() * sample.cycle();
        }
        double mean = sum / total;
        return new Estimate(mean, Math.sqrt(Math.max(0, squares / total - mean * mean)));
    }
}
