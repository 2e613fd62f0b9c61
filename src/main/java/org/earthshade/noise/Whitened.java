package org.earthshade.noise;

import java.util.Arrays;
import java.util.List;
import org.earthshade.transit.Ephemeris;

/// A light curve times its inverse covariance, as running sums over time, so that the matched filter of one
/// event costs a few look-ups whatever its length.
///
/// For a transit-shaped template t of unit depth, an event's `signal` is tᵀC⁻¹x and its `weight` tᵀC⁻¹t.
/// Both add over events; the depth is signal/weight and the signal-to-noise ratio is signal/√weight.
public final class Whitened {
    /// The template is the mean of two boxes, this one inside the other: close to a limb-darkened transit.
    public static final double INNER_SHARE = 0.75;

    /// The template's mean depth.
    static final double TEMPLATE_AREA = (1 + INNER_SHARE) / 2;

    /// And the mean of its square.
    static final double TEMPLATE_SQUARES = (1 + 3 * INNER_SHARE) / 4;

    private static final double LEAST_COVERAGE = 0.02;

    /// Receives the events that fall on data.
    @FunctionalInterface
    public interface EventSink {
        /// @param coverage the share of the event that has trusted data
        void accept(int cycle, double signal, double weight, double coverage);
    }

    private final List<Stretch> stretches;
    private final double coveredDays;

    Whitened(List<Stretch> stretches) {
        this.stretches = stretches;
        coveredDays = stretches.stream().mapToDouble(Stretch::coveredDays).sum();
    }

    public double startDays() {
        return stretches.getFirst().sums().startDays;
    }

    public double spanDays() {
        return stretches.getLast().sums().endDays - startDays();
    }

    /// The time that has trusted data.
    public double coveredDays() {
        return coveredDays;
    }

    /// The share of a time that has trusted data.
    public double coverage(double fromDays, double toDays) {
        double days = 0;
        for (Stretch stretch : stretches) {
            RunningSums sums = stretch.sums();
            if (sums.endDays > fromDays && sums.startDays < toDays) days += sums.coveredDays(fromDays, toDays);
        }
        return days / (toDays - fromDays);
    }

    /// The finest time resolution that a fair part of the data has.
    public double cellDays() {
        return stretches.stream()
                .filter(stretch -> stretch.coveredDays() >= 0.3 * coveredDays / stretches.size())
                .mapToDouble(stretch -> stretch.noise().grid().cellDays)
                .min()
                .orElseThrow();
    }

    /// Visits a signal's events in order of time.
    public void forEachEvent(Ephemeris ephemeris, double durationDays, EventSink sink) {
        double rung = Sensitivity.rung(durationDays);
        int next = Integer.MIN_VALUE;
        for (Stretch stretch : stretches) {
            RunningSums sums = stretch.sums();
            int first = Math.max(next, ephemeris.firstCycleAfter(sums.startDays - durationDays / 3));
            int end = ephemeris.firstCycleAfter(sums.endDays + durationDays / 3);
            if (first >= end) continue;
            double gain = stretch.sensitivity().gain(rung);
            double weight = stretch.sensitivity().weightPerDay(rung) * durationDays;
            for (int cycle = first; cycle < end; cycle++) {
                double time = ephemeris.midTransitDays(cycle);
                double coverage = sums.templateCoverage(time, durationDays);
                if (coverage < LEAST_COVERAGE) continue;
                sink.accept(cycle, gain * sums.templateSignal(time, durationDays), weight * coverage, coverage);
                next = cycle + 1;
            }
        }
    }

    /// Sums the series in `length` even bins from the start, each stretch weighted for events of the given duration.
    ///
    /// @param weights receives each bin's share of such an event's weight
    public void bin(double binDays, double durationDays, float[] signals, float[] weights, int length) {
        Arrays.fill(signals, 0, length, 0);
        Arrays.fill(weights, 0, length, 0);
        double rung = Sensitivity.rung(durationDays);
        double start = startDays();
        for (Stretch stretch : stretches) {
            RunningSums sums = stretch.sums();
            int from = Math.max(0, (int) ((sums.startDays - start) / binDays));
            int to = Math.min(length, (int) ((sums.endDays - start) / binDays) + 1);
            Sensitivity sensitivity = stretch.sensitivity();
            sums.bin(
                    start, binDays, from, to, sensitivity.gain(rung), sensitivity.weightPerDay(rung), signals, weights);
        }
    }

    /// The variance of what `bin` sums in a box, integrated over the time that has data.
    public double boxVarianceDays(double boxDays, double durationDays) {
        // A box is nearly the template of the same area, which has a little less variance.
        double templateDays = boxDays / TEMPLATE_AREA;
        double boxRung = Sensitivity.rung(templateDays);
        double rung = Sensitivity.rung(durationDays);
        double sum = 0;
        for (Stretch stretch : stretches) {
            Sensitivity sensitivity = stretch.sensitivity();
            double gain = sensitivity.gain(rung) / sensitivity.gain(boxRung);
            sum += stretch.coveredDays() * gain * gain * sensitivity.weightPerDay(boxRung) * templateDays;
        }
        return sum * TEMPLATE_AREA / TEMPLATE_SQUARES;
    }

    /// How many times noisier an event of this duration is than white noise alone would make it.
    public double redness(double durationDays) {
        double rung = Sensitivity.rung(durationDays);
        double white = 0;
        double actual = 0;
        for (Stretch stretch : stretches) {
            white += stretch.coveredDays() * stretch.sensitivity().whiteWeightPerDay;
            actual += stretch.coveredDays() * stretch.sensitivity().weightPerDay(rung);
        }
        return actual > 0 ? Math.sqrt(white / actual) : 1;
    }
}
