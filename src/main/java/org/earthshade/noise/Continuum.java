package org.earthshade.noise;

import java.util.ArrayList;
import java.util.List;
import org.earthshade.astro.Robust;

/// The smooth part of a power spectrum, blind to narrow lines.
final class Continuum {
    private static final double BAND_RATIO = 1.35;
    private static final int FEWEST_PER_BAND = 4;

    /// Noise exceeds this many times its mean once in 400, and the mean of the rest is 0.985.
    private static final double CLIP = 6;

    private static final double CLIPPED_MEAN = 0.985;

    /// A rise with frequency is believed only past this, as with a giant's oscillations.
    private static final double RISE_SIGMAS = 4;

    private record Band(int from, int to, double power) {
        int count() {
            return to - from;
        }

        double centre() {
            return Math.sqrt(from * (to - 1.0));
        }
    }

    private Continuum() {}

    static double[] fit(double[] periodogram) {
        var bands = new ArrayList<Band>();
        for (int from = 1, to; from < periodogram.length; from = to) {
            to = Math.max(from + FEWEST_PER_BAND, (int) (from * BAND_RATIO));
            if (to * Math.sqrt(BAND_RATIO) > periodogram.length) to = periodogram.length;
            bands.add(new Band(from, to, clippedMean(periodogram, from, to)));
        }
        return interpolate(bands, pooled(bands), periodogram.length);
    }

    private static double clippedMean(double[] periodogram, int from, int to) {
        double mean = Robust.median(periodogram, from, Math.min(to, from + 256)) / Math.log(2);
        for (int pass = 0; pass < 2; pass++) {
            // The median of a few values is rough, so the first cut is generous.
            double limit = (pass == 0 ? 1.5 : 1) * CLIP * mean;
            double sum = 0;
            int count = 0;
            for (int k = from; k < to; k++) {
                if (periodogram[k] > limit) continue;
                sum += periodogram[k];
                count++;
            }
            mean = sum / count / CLIPPED_MEAN;
        }
        return mean;
    }

    /// Pools adjacent violators, for a fit that falls with frequency unless the data insist.
    private static List<Band> pooled(List<Band> bands) {
        var pools = new ArrayList<Band>();
        for (Band band : bands) {
            Band pool = band;
            while (!pools.isEmpty() && isChanceRise(pools.getLast(), pool)) {
                Band before = pools.removeLast();
                double sum = before.power * before.count() + pool.power * pool.count();
                pool = new Band(before.from, pool.to, sum / (before.count() + pool.count()));
            }
            pools.add(pool);
        }
        return pools;
    }

    private static boolean isChanceRise(Band before, Band after) {
        double rise = Math.log(after.power / before.power);
        return rise > 0 && rise < RISE_SIGMAS * Math.sqrt(1.0 / before.count() + 1.0 / after.count());
    }

    /// Power laws between the bands' centres.
    private static double[] interpolate(List<Band> bands, List<Band> pools, int length) {
        double[] power = new double[length];
        int k = 0;
        int pool = 0;
        double lastCentre = 0;
        double lastPower = pools.getFirst().power;
        for (Band band : bands) {
            if (band.from >= pools.get(pool).to) pool++;
            double next = pools.get(pool).power;
            double index = next == lastPower ? 0 : Math.log(next / lastPower) / Math.log(band.centre() / lastCentre);
            for (; k < band.centre(); k++) power[k] = index == 0 ? next : lastPower * Math.pow(k / lastCentre, index);
            lastCentre = band.centre();
            lastPower = next;
        }
        for (; k < length; k++) power[k] = lastPower;
        return power;
    }
}
