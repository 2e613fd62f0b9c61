package org.earthshade.noise;

import java.util.List;
import org.earthshade.astro.Cores;
import org.earthshade.transit.Ephemeris;

/// A light curve times its inverse covariance, as running sums over time, so that the matched filter of one
/// event costs a few look-ups whatever its length.
///
/// For a transit-shaped template t of unit depth, an event's `signal` is tᵀC⁻¹x and its `weight` tᵀC⁻¹t.
/// Both add over events; the depth is signal/weight and the signal-to-noise ratio is signal/√weight.
public final class Whitened {
    /// The template is the mean of two boxes, this one inside the other: close to a limb-darkened transit.
    static final double INNER_SHARE = 0.75;

    /// The template's mean depth.
    static final double TEMPLATE_AREA = (1 + INNER_SHARE) / 2;

    /// Receives the events that fall on data.
    @FunctionalInterface
    public interface EventSink {
        /// @param coverage the share of the event that has trusted data
        void accept(int cycle, double signal, double weight, double coverage);
    }

    private final RunningSums sums;
    private final List<Sensitivity> stretches;

    Whitened(List<StretchNoise> noise, Cores cores) {
        var running = new RunningSums(noise);
        sums = running;
        stretches = cores.map(noise, stretch -> new Sensitivity(stretch, running));
    }

    public double startDays() {
        return stretches.getFirst().fromDays;
    }

    public double endDays() {
        return stretches.getLast().toDays;
    }

    public double spanDays() {
        return endDays() - startDays();
    }

    /// The time that has trusted data.
    public double coveredDays() {
        return sums.coveredDays(startDays(), endDays());
    }

    /// The share of a time that has trusted data.
    public double coverage(double fromDays, double toDays) {
        return sums.coveredDays(fromDays, toDays) / (toDays - fromDays);
    }

    /// The time resolution that most of the data have, or finer.
    public double cellDays() {
        double total = coveredDays();
        return stretches.stream()
                .filter(stretch -> stretch.coveredDays >= 0.3 * total / stretches.size())
                .mapToDouble(stretch -> stretch.cellDays)
                .min()
                .orElseThrow();
    }

    /// Visits a signal's events in order of time.
    public void forEachEvent(Ephemeris ephemeris, double durationDays, EventSink sink) {
        double rung = Sensitivity.rung(durationDays);
        int next = Integer.MIN_VALUE;
        for (Sensitivity stretch : stretches) {
            int first = Math.max(next, ephemeris.cycle(stretch.fromDays));
            int last = ephemeris.cycle(stretch.toDays);
            if (ephemeris.midTransitDays(first) < stretch.fromDays - durationDays / 2) first++;
            if (ephemeris.midTransitDays(last) > stretch.toDays + durationDays / 2) last--;
            if (first > last || (!ephemeris.isPeriodic() && (first != 0 || last != 0))) continue;
            double gain = stretch.gain(rung);
            double weight = stretch.weightPerDay(rung) * durationDays;
            for (int cycle = first; cycle <= last; cycle++) {
                double time = ephemeris.midTransitDays(cycle);
                double coverage = sums.templateCoverage(time, durationDays);
                if (coverage > 0.02) sink.accept(cycle, gain * sums.templateSignal(time, durationDays), weight * coverage, coverage);
            }
            next = last + 1;
        }
    }

    /// Sums the series into even bins from the start, each stretch weighted for events of the given duration.
    ///
    /// @param weights receives each bin's share of such an event's weight
    public void bin(double binDays, double durationDays, double[] signals, double[] weights) {
        double rung = Sensitivity.rung(durationDays);
        double start = startDays();
        int next = 0;
        for (Sensitivity stretch : stretches) {
            int from = Math.max(next, (int) ((stretch.fromDays - start) / binDays));
            next = Math.min(signals.length, (int) ((stretch.toDays - start) / binDays) + 1);
            sums.bin(start, binDays, from, next, stretch.gain(rung), stretch.weightPerDay(rung), signals, weights);
        }
    }

    /// How many times noisier an event of this duration is than white noise alone would make it.
    public double redness(double durationDays) {
        double rung = Sensitivity.rung(durationDays);
        double white = 0;
        double actual = 0;
        for (Sensitivity stretch : stretches) {
            white += stretch.coveredDays * stretch.whiteWeightPerDay;
            actual += stretch.coveredDays * stretch.weightPerDay(rung);
        }
        return actual > 0 ? Math.sqrt(white / actual) : 1;
    }
}
