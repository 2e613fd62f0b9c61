package org.earthshade.vetting;

import org.earthshade.noise.Trend;
import org.earthshade.search.Events;
import org.earthshade.search.Signal;
import org.earthshade.transit.Ephemeris;

/// A signal's folded shapes, each in units of its depth, with dips positive.
///
/// @param transit the cleaned flux across 2.5 durations
/// @param flanks the star's own variation across 8 durations, as the noise model predicts it through the transit
/// @param orbit that variation round the whole orbit, as the cosine and sine of 1/2, 1, 2 and 3 cycles an orbit
/// @param response the matched filter's ratio to noise, over its peak, when it is shifted by −2 to 2 durations
/// @param widths the same when it is made 0.4 to 2.5 times as long
public record Views(double[] transit, double[] flanks, double[] orbit, double[] response, double[] widths) {
    static final int TRANSIT_BINS = 15;
    static final int FLANK_BINS = 9;
    static final double[] ORBIT_CYCLES = {0.5, 1, 2, 3};
    static final double[] SHIFTS = {-2, -1.4, -1, -0.6, -0.3, 0.3, 0.6, 1, 1.4, 2};
    static final double[] WIDTHS = {0.4, 0.65, 1.5, 2.5};
    private static final double TRANSIT_DURATIONS = 2.5;
    private static final double FLANK_DURATIONS = 8;
    private static final int ORBIT_BINS = 48;

    static Views of(Subject subject) {
        Signal signal = subject.signal();
        Ephemeris ephemeris = signal.ephemeris();
        double depth = Math.max(subject.outline().depth(), 1e-7);
        Trend trend = subject.trend();
        var transit = new Bins(TRANSIT_BINS);
        var flanks = new Bins(FLANK_BINS);
        var orbit = new Bins(ORBIT_BINS);
        double[] time = trend.curve().timeDays();
        for (int i = 0; i < time.length; i++) {
            if (!trend.sound()[i]) continue;
            double durations = ephemeris.offsetDays(time[i]) / subject.outline().durationDays();
            double variation = (1 - trend.level()[i]) / depth;
            flanks.add(durations / FLANK_DURATIONS + 0.5, variation);
            if (Math.abs(durations) < TRANSIT_DURATIONS / 2 && trend.isClear(i, subject.others())) {
                transit.add(durations / TRANSIT_DURATIONS + 0.5, (1 - trend.cleanedFlux(i)) / depth);
            }
            double doubleOrbits = (time[i] - ephemeris.epochDays()) / (2 * ephemeris.periodDays());
            orbit.add(doubleOrbits - Math.floor(doubleOrbits), variation);
        }
        var events = new Events(subject.open());
        double peak = Math.max(signal.snr(), 1);
        double[] response = new double[SHIFTS.length];
        for (int i = 0; i < response.length; i++) {
            var shifted =
                    new Ephemeris(ephemeris.epochDays() + SHIFTS[i] * signal.durationDays(), ephemeris.periodDays());
            response[i] = events.gather(shifted, signal.durationDays()).snr() / peak;
        }
        double[] widths = new double[WIDTHS.length];
        for (int i = 0; i < widths.length; i++) {
            widths[i] =
                    events.gather(ephemeris, WIDTHS[i] * signal.durationDays()).snr() / peak;
        }
        return new Views(transit.means(), withoutLine(flanks.means()), harmonics(orbit.means()), response, widths);
    }

    /// The share of its depth that the dip has lost a third of a duration from its middle: 0 for a box, over 0.4 for a
    /// V.
    double pointedness() {
        int middle = TRANSIT_BINS / 2;
        double centre = (transit[middle - 1] + 2 * transit[middle] + transit[middle + 1]) / 4;
        return (centre - (transit[middle - 2] + transit[middle + 2]) / 2) / Math.max(centre, 0.2);
    }

    private static double[] withoutLine(double[] view) {
        double first = view[0];
        double rise = (view[view.length - 1] - first) / (view.length - 1);
        for (int i = 0; i < view.length; i++) view[i] -= first + rise * i;
        return view;
    }

    private static double[] harmonics(double[] doubleOrbit) {
        double[] terms = new double[2 * ORBIT_CYCLES.length];
        for (int h = 0; h < ORBIT_CYCLES.length; h++) {
            for (int i = 0; i < ORBIT_BINS; i++) {
                double angle = 4 * Math.PI * ORBIT_CYCLES[h] * (i + 0.5) / ORBIT_BINS;
                terms[2 * h] += 2 * doubleOrbit[i] * Math.cos(angle) / ORBIT_BINS;
                terms[2 * h + 1] += 2 * doubleOrbit[i] * Math.sin(angle) / ORBIT_BINS;
            }
        }
        return terms;
    }

    /// Means in even bins from 0 to 1.
    private static final class Bins {
        private final double[] sums;
        private final int[] counts;

        Bins(int count) {
            sums = new double[count];
            counts = new int[count];
        }

        void add(double position, double value) {
            if (!(position >= 0 && position < 1)) return;
            int bin = (int) (position * sums.length);
            sums[bin] += value;
            counts[bin]++;
        }

        /// An empty bin takes the mean of the nearest filled ones.
        double[] means() {
            double[] means = new double[sums.length];
            for (int i = 0; i < means.length; i++) {
                double sum = 0;
                int count = 0;
                for (int reach = 0; count == 0 && reach < means.length; reach++) {
                    for (int j : new int[] {i - reach, i + reach}) {
                        if (j < 0 || j >= means.length) continue;
                        sum += sums[j];
                        count += counts[j];
                    }
                }
                means[i] = sum / Math.max(1, count);
            }
            return means;
        }
    }
}
