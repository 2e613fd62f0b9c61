package org.earthshade.fit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.earthshade.astro.Robust;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.TransitShape;

/// The samples near a signal's transits, or bins of them.
record Samples(List<Sample> all) {
    private static final double OUTLIER_SIGMAS = 4.5;
    private static final int NOISE_SAMPLES = 1500;

    /// Keeps the weights finite on a curve with no noise.
    private static final double LEAST_SIGMA = 1e-7;

    /// @param cycle the transit's number; in a bin, the weighted mean
    /// @param dip one less the flux
    /// @param weight the inverse of the white noise's variance
    record Sample(double cycle, double offsetDays, double exposureDays, double dip, double weight) {
        double model(TransitShape shape) {
            return shape.dip(offsetDays, exposureDays);
        }

        Sample earlierBy(double days) {
            return new Sample(cycle, offsetDays - days, exposureDays, dip, weight);
        }
    }

    /// Each segment's white noise, from the steps between neighbours, which transits and slow variation hardly touch.
    static double[] whiteSigmas(LightCurve curve) {
        double[] flux = curve.flux();
        double[] sigmas = new double[curve.segments().size()];
        for (int s = 0; s < sigmas.length; s++) {
            Segment segment = curve.segments().get(s);
            // A few samples cannot tell their own noise, and would now and then claim to have none.
            boolean enough = segment.to() - segment.from() > 10;
            int from = enough ? segment.from() : 0;
            int pairs = (enough ? segment.to() : curve.size()) - from - 1;
            double[] steps = new double[Math.clamp(pairs, 0, NOISE_SAMPLES)];
            for (int i = 0; i < steps.length; i++) {
                int at = from + (int) ((long) i * pairs / steps.length);
                steps[i] = flux[at + 1] - flux[at];
            }
            sigmas[s] = steps.length < 2 ? 1 : Math.max(LEAST_SIGMA, Robust.sigma(steps) / Math.sqrt(2));
        }
        return sigmas;
    }

    /// Those whose exposure comes within `reachDays` of a mid-transit, less flares.
    static Samples near(LightCurve curve, double[] sigmas, Ephemeris ephemeris, double reachDays) {
        List<Sample> kept = new ArrayList<>();
        for (int s = 0; s < sigmas.length; s++) {
            Segment segment = curve.segments().get(s);
            double weight = 1 / (sigmas[s] * sigmas[s]);
            for (int i = segment.from(); i < segment.to(); i++) {
                int cycle = ephemeris.cycle(curve.timeDays()[i]);
                double offset = curve.timeDays()[i] - ephemeris.midTransitDays(cycle);
                double dip = 1 - curve.flux()[i];
                if (Math.abs(offset) < reachDays + segment.cadenceDays() / 2 && dip > -OUTLIER_SIGMAS * sigmas[s]) {
                    kept.add(new Sample(cycle, offset, segment.cadenceDays(), dip, weight));
                }
            }
        }
        return new Samples(kept);
    }

    /// Less the dips far too deep for this transit, wherever in it they fall.
    Samples withoutDropouts(double depth) {
        return new Samples(all.stream()
                .filter(sample -> sample.dip < 1.5 * depth + OUTLIER_SIGMAS / Math.sqrt(sample.weight))
                .toList());
    }

    /// Each transit's own samples, in order.
    Map<Integer, Samples> byCycle() {
        Map<Integer, Samples> cycles = new TreeMap<>();
        for (Sample sample : all) {
            cycles.computeIfAbsent((int) sample.cycle, _ -> new Samples(new ArrayList<>()))
                    .all
                    .add(sample);
        }
        return cycles;
    }

    /// Merges samples of like exposure that share a bin of offset and a run of `cyclesPerBin` transits.
    Samples binned(double widthDays, double cyclesPerBin) {
        Map<Long, Bin> bins = new HashMap<>();
        List<Bin> inOrder = new ArrayList<>();
        for (Sample sample : all) {
            long run = Math.round(sample.cycle / cyclesPerBin);
            long exposureClass = Math.getExponent(Math.max(sample.exposureDays, widthDays));
            long key = (run * 101 + exposureClass) * 100_003 + (long) Math.floor(sample.offsetDays / widthDays);
            Bin bin = bins.get(key);
            if (bin == null) {
                bins.put(key, bin = new Bin());
                inOrder.add(bin);
            }
            bin.add(sample);
        }
        return new Samples(inOrder.stream().map(Bin::mean).toList());
    }

    /// All transits as one, with the ingress laid on the egress.
    Samples folded(double widthDays) {
        var mirrored = all.stream().map(s -> new Sample(0, Math.abs(s.offsetDays), s.exposureDays, s.dip, s.weight));
        return new Samples(mirrored.toList()).binned(widthDays, 1);
    }

    /// The gain over no transit, with the transit of cycle `c` late by `lateDays + c * driftDays`.
    double logLikelihood(TransitShape shape, double lateDays, double driftDays) {
        double sum = 0;
        for (Sample sample : all) {
            double model = shape.dip(sample.offsetDays - lateDays - sample.cycle * driftDays, sample.exposureDays);
            sum += sample.weight * model * (sample.dip - model / 2);
        }
        return sum;
    }

    /// The square of the signal-to-noise ratio that this shape would have in white noise.
    double power(TransitShape shape) {
        double sum = 0;
        for (Sample sample : all) sum += sample.weight * Math.pow(sample.model(shape), 2);
        return sum;
    }

    double chiSquare(TransitShape shape) {
        double sum = 0;
        for (Sample sample : all) sum += sample.weight * Math.pow(sample.dip - sample.model(shape), 2);
        return sum;
    }

    private static final class Bin {
        private double weight;
        private double cycles;
        private double offsets;
        private double squares;
        private double dips;

        void add(Sample s) {
            weight += s.weight;
            cycles += s.weight * s.cycle;
            offsets += s.weight * s.offsetDays;
            squares += s.weight * (s.offsetDays * s.offsetDays + s.exposureDays * s.exposureDays / 12);
            dips += s.weight * s.dip;
        }

        /// Its exposure is the one that smears as much as the samples' own and their spread together.
        Sample mean() {
            double offset = offsets / weight;
            double exposure = Math.sqrt(12 * Math.max(0, squares / weight - offset * offset));
            return new Sample(cycles / weight, offset, exposure, dips / weight, weight);
        }
    }
}
