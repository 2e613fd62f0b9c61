package org.earthshade.search;

import java.util.ArrayList;
import java.util.List;
import org.earthshade.transit.Orbits;
import org.jspecify.annotations.Nullable;

/// Half an octave of period, and the bin that suits one range of durations there.
record Band(double minPeriodDays, double maxPeriodDays, double binDays) {
    /// Boxes of 1 to 6 bins then cover grazing to eccentric transits.
    private static final double BINS_PER_CENTRAL_TRANSIT = 4.5;

    /// For a star that may be an M dwarf.
    private static final double FINE_BINS_PER_SOLAR_TRANSIT = 10;

    /// Further out a transit is strong or hopeless, and the narrowest ordinary box will do.
    private static final double LONGEST_FINE_PERIOD_DAYS = 15;

    /// For binaries and for stars that are larger than they are said to be.
    private static final double WIDE_BIN_FACTOR = 5;

    /// A giant's light may hold a dwarf's, so short transits are searched for there too.
    private static final double LEAST_DENSITY_SUNS = 0.3;

    private static final double MOST_DENSITY_SUNS = 100;
    private static final double FINEST_BIN_CELLS = 0.7;
    private static final int FEWEST_BINS = 7;

    /// How many pairs of a period and a phase it has.
    double cells(double spanDays) {
        return spanDays * (maxPeriodDays - minPeriodDays) / (binDays * binDays);
    }

    /// The period grid follows from transit physics: a step is what moves the last transit by part of its length.
    static List<Band> covering(PeriodRange range, @Nullable Double densitySuns, double cellDays) {
        if (range.isEmpty()) return List.of();
        double density = densitySuns == null ? 1 : Math.clamp(densitySuns, LEAST_DENSITY_SUNS, MOST_DENSITY_SUNS);
        int count = (int) Math.ceil(2 * Math.log(range.maxDays() / range.minDays()) / Math.log(2));
        double ratio = Math.pow(range.maxDays() / range.minDays(), 1.0 / count);
        var bands = new ArrayList<Band>();
        for (int i = 0; i < count; i++) {
            double from = range.minDays() * Math.pow(ratio, i);
            double to = from * ratio;
            double central = Orbits.centralDurationDays(Math.sqrt(from * to), density);
            double finest = FINEST_BIN_CELLS * cellDays;
            double bin = Math.min(Math.max(central / BINS_PER_CENTRAL_TRANSIT, finest), from / FEWEST_BINS);
            bands.add(new Band(from, to, bin));
            double fine = Math.max(central / FINE_BINS_PER_SOLAR_TRANSIT, finest);
            if (densitySuns == null && from < LONGEST_FINE_PERIOD_DAYS && fine < bin / 1.3) {
                bands.add(new Band(from, to, fine));
            }
            double wide = Math.min(WIDE_BIN_FACTOR * bin, from / FEWEST_BINS);
            if (wide > 2 * bin) bands.add(new Band(from, to, wide));
        }
        return bands;
    }
}
