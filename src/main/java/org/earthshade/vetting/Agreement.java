package org.earthshade.vetting;

import java.util.function.IntPredicate;
import org.earthshade.astro.Robust;
import org.earthshade.search.Events;

/// How well a signal's single events agree with one another.
///
/// @param strongestShare the strongest event's ratio to noise over the whole signal's
/// @param tolerantChiSquare reduced χ² of the depths, allowing each to differ by a tenth
/// @param oddEvenShare the difference of the odd and even depths over their mean
/// @param halvesSigmas the difference between the depths in the first and the second half of the events
public record Agreement(
        double strongestShare,
        double snrWithoutStrongest,
        double chiSquare,
        double tolerantChiSquare,
        double medianOverMeanDepth,
        double brighteningShare,
        double oddEvenSigmas,
        double oddEvenShare,
        boolean oddIsDeeper,
        double halvesSigmas) {

    private record Split(double difference, double sigmas) {}

    static Agreement of(Events events) {
        int count = events.count();
        if (count == 0 || !(events.depth() > 0)) return new Agreement(1, 0, 1, 1, 0, 1, 0, 0, false, 0);
        double[] depths = new double[count];
        double strongest = 0;
        int brightenings = 0;
        for (int i = 0; i < count; i++) {
            depths[i] = events.signal(i) / events.weight(i);
            strongest = Math.max(strongest, events.snr(i));
            brightenings += depths[i] < 0 ? 1 : 0;
        }
        Split parity = split(events, i -> (events.cycle(i) & 1) == 1);
        // Depths scatter more than their errors in spotted stars, and parity must stand out from that.
        double unexplained = count > 3
                ? (events.reducedChiSquare(0) * (count - 1) - parity.sigmas * parity.sigmas) / (count - 2)
                : 1;
        return new Agreement(
                strongest / events.snr(),
                events.snrWithoutStrongest(),
                events.reducedChiSquare(0),
                events.reducedChiSquare(0.1),
                Robust.median(depths) / events.depth(),
                (double) brightenings / count,
                parity.sigmas / Math.sqrt(Math.max(1, unexplained)),
                Math.abs(parity.difference) / events.depth(),
                parity.difference > 0,
                split(events, i -> 2 * i < count).sigmas);
    }

    private static Split split(Events events, IntPredicate isFirst) {
        double[] signals = new double[2];
        double[] weights = new double[2];
        for (int i = 0; i < events.count(); i++) {
            int side = isFirst.test(i) ? 0 : 1;
            signals[side] += events.signal(i);
            weights[side] += events.weight(i);
        }
        if (weights[0] == 0 || weights[1] == 0) return new Split(0, 0);
        double difference = signals[0] / weights[0] - signals[1] / weights[1];
        return new Split(difference, Math.abs(difference) / Math.sqrt(1 / weights[0] + 1 / weights[1]));
    }
}
