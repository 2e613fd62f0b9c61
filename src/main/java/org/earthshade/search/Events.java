package org.earthshade.search;

import java.util.Arrays;
import org.earthshade.noise.Whitened;
import org.earthshade.transit.Ephemeris;

/// The single events of a trial signal, and how well they agree. One instance is reused for trial after trial.
public final class Events implements Whitened.EventSink {
    /// Real transits differ in depth by about this share, through spots, crowding and timing variations.
    private static final double DEPTH_SPREAD = 0.2;

    /// An event with less data than this does not count as seen.
    private static final double LEAST_COVERAGE = 0.3;

    /// Only events this strong can be told from noise away from their predicted time.
    private static final double PLAIN_EVENT_SNR = 10;

    private static final int MOST_WANDERERS = 40;

    private final Whitened curve;
    private int count;
    private int[] cycles = new int[64];
    private double[] signals = new double[64];
    private double[] weights = new double[64];
    private double[] coverages = new double[64];
    private double signal;
    private double weight;

    public Events(Whitened curve) {
        this.curve = curve;
    }

    /// Gathers a trial's events in place of the last one's.
    public Events gather(Ephemeris ephemeris, double durationDays) {
        count = 0;
        signal = 0;
        weight = 0;
        curve.forEachEvent(ephemeris, durationDays, this);
        return this;
    }

    @Override
    public void accept(int cycle, double eventSignal, double eventWeight, double coverage) {
        if (count == cycles.length) {
            cycles = Arrays.copyOf(cycles, 2 * count);
            signals = Arrays.copyOf(signals, 2 * count);
            weights = Arrays.copyOf(weights, 2 * count);
            coverages = Arrays.copyOf(coverages, 2 * count);
        }
        cycles[count] = cycle;
        signals[count] = eventSignal;
        weights[count] = eventWeight;
        coverages[count++] = coverage;
        signal += eventSignal;
        weight += eventWeight;
    }

    /// Gathers a trial's events, strong ones even if they came early or late, and sums them up.
    public Signal measure(Ephemeris ephemeris, double durationDays) {
        gather(ephemeris, durationDays);
        followWanderers(ephemeris, durationDays);
        int seen = 0;
        for (int i = 0; i < count; i++) seen += isSeen(i) ? 1 : 0;
        double phases = Math.min(ephemeris.periodDays(), curve.coveredDays()) / durationDays;
        double periods = ephemeris.isPeriodic() ? curve.spanDays() / durationDays : 1;
        double score = !ephemeris.isPeriodic() ? snr() : seen < 2 ? 0 : consistentSnr();
        return new Signal(ephemeris, durationDays, depth(), snr(), score, seen, Math.log1p(phases * periods));
    }

    public int count() {
        return count;
    }

    public int cycle(int event) {
        return cycles[event];
    }

    public double signal(int event) {
        return signals[event];
    }

    public double weight(int event) {
        return weights[event];
    }

    public double coverage(int event) {
        return coverages[event];
    }

    public boolean isSeen(int event) {
        return coverages[event] >= LEAST_COVERAGE;
    }

    public double snr(int event) {
        return signals[event] / Math.sqrt(weights[event]);
    }

    public double weight() {
        return weight;
    }

    public double snr() {
        return weight > 0 ? signal / Math.sqrt(weight) : 0;
    }

    public double depth() {
        return weight > 0 ? signal / weight : 0;
    }

    /// The weighted mean of the cycles: there the epoch and the period are independent.
    double meanCycle() {
        double sum = 0;
        for (int i = 0; i < count; i++) sum += weights[i] * cycles[i];
        return weight > 0 ? sum / weight : 0;
    }

    double cycleScatter() {
        double mean = meanCycle();
        double sum = 0;
        for (int i = 0; i < count; i++) sum += weights[i] * (cycles[i] - mean) * (cycles[i] - mean);
        return weight > 0 ? Math.sqrt(sum / weight) : 0;
    }

    /// The ratio to noise of all events but the one that adds most to it.
    public double snrWithoutStrongest() {
        int strongest = strongest();
        return count < 2 ? 0 : (signal - signals[strongest]) / Math.sqrt(weight - weights[strongest] + 1e-9 * weight);
    }

    /// χ² for each degree of freedom of the events' depths about their mean.
    ///
    /// @param spread the share by which true depths may differ
    public double reducedChiSquare(double spread) {
        double depth = depth();
        double sum = 0;
        for (int i = 0; i < count; i++) {
            double miss = signals[i] - depth * weights[i];
            sum += miss * miss / (weights[i] * (1 + spread * spread * depth * depth * weights[i]));
        }
        return count < 2 ? 1 : sum / (count - 1);
    }

    /// Where a strong signal's event is weak or missing, takes a matching one nearby in its place.
    private void followWanderers(Ephemeris ephemeris, double durationDays) {
        if (count < 3 || count > MOST_WANDERERS || snr(strongest()) < PLAIN_EVENT_SNR) return;
        double depth = signals[strongest()] / weights[strongest()];
        int steps = (int) Math.min(40, 5 * Kinship.wanderDays(ephemeris.periodDays(), durationDays) / durationDays);
        var probe = new Events(curve);
        for (int i = 0; i < count; i++) {
            if (signals[i] > 0.8 * depth * weights[i]) continue;
            for (int step = -steps; step <= steps; step++) {
                probe.gather(
                        Ephemeris.lone(ephemeris.midTransitDays(cycles[i]) + step * durationDays / 5), durationDays);
                boolean alike = probe.depth() > 0.6 * depth && probe.depth() < 1.3 * depth;
                if (!alike || probe.snr() < Math.max(0.7 * PLAIN_EVENT_SNR, snr(i))) continue;
                signal += probe.signal - signals[i];
                weight += probe.weight - weights[i];
                signals[i] = probe.signal;
                weights[i] = probe.weight;
            }
        }
    }

    private double consistentSnr() {
        // The other events say how strong the whole should be; the strongest may add only so much by luck.
        double rest = snrWithoutStrongest();
        double others = Math.max(1 - weights[strongest()] / weight, 0.2);
        double supported = Math.min(snr(), 1.2 * rest / Math.sqrt(others) + 1);
        return supported
                / Math.pow(Math.max(1, reducedChiSquare(count > 2 ? DEPTH_SPREAD : DEPTH_SPREAD / 3) / 2), 0.25);
    }

    private int strongest() {
        int strongest = 0;
        for (int i = 1; i < count; i++) {
            if (signals[i] > signals[strongest]) strongest = i;
        }
        return strongest;
    }
}
