package org.earthshade.noise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/// Finds flares, cosmic rays and sudden jumps: events that start at once and then decay.
/// An event is only an artifact if that shape fits it better than any transit does.
final class Artifacts {
    /// Decay times in cells; the first is a single cell.
    private static final double[] DECAYS = {0.01, 1.5, 4, 12, 40};

    private static final double BRIGHT_CELL_SIGMAS = 3.3;
    private static final double EVENT_SIGMAS = 4.5;

    /// A dimming gets the benefit of the doubt, by this much χ² and this factor.
    private static final double DIP_MARGIN = 4;

    private static final double DIP_FACTOR = 1.1;
    private static final double LONGEST_TRANSIT_DAYS = 1.5;
    private static final double LONGEST_MASK_DAYS = 0.6;

    /// Whitening gives a strong event side lobes of the other sign, about this far out.
    private static final double LOBE_DAYS = 0.15;

    /// An edge this many times the white noise can be judged in the flux itself.
    private static final double PLAIN_EDGE_SIGMAS = 7;

    private static final int EDGE_CELLS = 3;
    private static final double MATCHING_EDGE = 0.65;

    /// @param sigmas by the spectrum; positive for a brightening
    /// @param scatter of such sigmas in fact, which is small if deep eclipses have inflated the spectrum
    private record Event(int cell, double decayCells, double sigmas, double scatter, double amplitude) {}

    private final Grid grid;
    private final double[] values;
    private final double[] whitened;
    private final Spectrum spectrum;
    private final double[] sums;
    private final int[] boxCells;
    private final double[] boxWeights;

    private Artifacts(Grid grid, GapFill fill, Spectrum spectrum) {
        this.grid = grid;
        values = fill.values();
        whitened = fill.whitened();
        this.spectrum = spectrum;
        sums = new double[grid.cells + 1];
        for (int c = 0; c < grid.cells; c++) sums[c + 1] = sums[c] + whitened[c];
        int shortest = (int) Math.ceil(Grid.SHORTEST_TRANSIT_DAYS / grid.cellDays);
        int longest = (int) Math.min(LONGEST_TRANSIT_DAYS / grid.cellDays, whitened.length / 2.0);
        boxCells = IntStream.iterate(shortest, n -> n <= longest, n -> n + 1 + n / 8)
                .toArray();
        boxWeights = Arrays.stream(boxCells).mapToDouble(spectrum::boxWeight).toArray();
    }

    /// Marks the cells of artifacts in `flags`, and returns the largest one's significance, or 0 for none.
    static double flag(Grid grid, GapFill fill, Spectrum spectrum, boolean[] flags) {
        return new Artifacts(grid, fill, spectrum).flag(flags);
    }

    private double flag(boolean[] flags) {
        List<Event> events = events();
        events.sort(Comparator.comparingDouble(event -> -Math.abs(event.sigmas)));
        // The strongest event of each sign that reaches each cell.
        float[][] reach = new float[2][grid.cells];
        double largest = 0;
        for (Event event : events) {
            int sign = event.sigmas > 0 ? 1 : 0;
            double size = Math.abs(event.sigmas);
            if (flags[event.cell] || reach[1 - sign][event.cell] > size || reach[sign][event.cell] > 4 * size) continue;
            double length =
                    Math.min(event.decayCells * Math.log(size / event.scatter), LONGEST_MASK_DAYS / grid.cellDays);
            int lobe = (int) (LOBE_DAYS / grid.cellDays + length);
            for (int c = Math.max(0, event.cell - lobe); c < Math.min(grid.cells, event.cell + 2 * lobe); c++) {
                reach[sign][c] = Math.max(reach[sign][c], (float) size);
            }
            if (!showsInFlux(event) || isBetterAsTransit(event)) continue;
            int first = Math.max(0, event.cell - (length >= 1 ? 1 : 0));
            Arrays.fill(flags, first, Math.min(grid.cells, event.cell + (int) length + 1), true);
            largest = Math.max(largest, size / event.scatter);
        }
        return largest;
    }

    /// The cells where one of the decaying shapes is significant, each with the shape that fits best.
    private List<Event> events() {
        int cells = grid.cells;
        double[] best = new double[cells];
        Event[] fits = new Event[cells];
        double[] sigmas = new double[cells];
        for (double decay : DECAYS) {
            double ratio = Math.exp(-1 / decay);
            double norm = 1 / Math.sqrt(spectrum.decayWeight(ratio));
            double sum = 0;
            for (int c = cells - 1; c >= 0; c--) {
                sum = whitened[c] + ratio * sum;
                sigmas[c] = whitened[c] == 0 ? 0 : sum * norm;
            }
            double scatter = Scatter.clipped(sigmas, cells);
            double brightest = scatter * (decay < 1 ? BRIGHT_CELL_SIGMAS : EVENT_SIGMAS);
            for (int c = 0; c < cells; c++) {
                boolean significant = sigmas[c] > brightest || sigmas[c] < -EVENT_SIGMAS * scatter;
                if (significant && Math.abs(sigmas[c]) > Math.abs(best[c])) {
                    best[c] = sigmas[c];
                    fits[c] = new Event(c, decay, sigmas[c], scatter, sigmas[c] * norm);
                }
            }
        }
        var events = new ArrayList<Event>();
        for (int c = 0; c < cells; c++) {
            double size = Math.abs(best[c]);
            boolean peak =
                    (c == 0 || size >= Math.abs(best[c - 1])) && (c == cells - 1 || size > Math.abs(best[c + 1]));
            if (size > 0 && peak) events.add(fits[c]);
        }
        return events;
    }

    /// Whitening turns the corners of a deep eclipse into spikes and steps. In the flux, though, a real spike stands
    /// out from both neighbours, a flare fades, and a jump has no matching edge that leads back.
    private boolean showsInFlux(Event event) {
        int c = event.cell;
        if (event.decayCells < 1) {
            double sign = Math.signum(event.amplitude);
            double lead = Math.min(sign * (value(c) - value(c - 1)), sign * (value(c) - value(c + 1)));
            return lead > 0.3 * Math.abs(event.amplitude);
        }
        double edge = rise(c - EDGE_CELLS + 1);
        if (Math.abs(edge) < PLAIN_EDGE_SIGMAS * Math.sqrt(spectrum.whiteVariance) && event.scatter > 0.7) return true;
        if (edge * event.amplitude <= 0) return false;
        int reach = (int) (LONGEST_TRANSIT_DAYS / grid.cellDays);
        double onset = steepest(c - 2 * EDGE_CELLS, c + EDGE_CELLS, Math.signum(edge));
        if (edge < 0) return steepest(c, c + reach, 1) < MATCHING_EDGE * onset;
        boolean fades = Math.max(value(c), value(c + 1)) - value(c + 2 + (int) (2 * event.decayCells)) > onset / 2;
        return (fades && event.decayCells < 10) || steepest(c - reach, c - EDGE_CELLS, -1) < MATCHING_EDGE * onset;
    }

    /// The largest rise, or with a sign of −1 the largest fall, that starts in a range of cells.
    private double steepest(int from, int to, double sign) {
        double steepest = 0;
        for (int i = from; i < to; i++) steepest = Math.max(steepest, sign * rise(i));
        return steepest;
    }

    private double rise(int from) {
        return value(from + EDGE_CELLS) - value(from);
    }

    private double value(int cell) {
        return values[Math.floorMod(cell, values.length)];
    }

    /// Whether a box-shaped dip that holds the event, or lies beside it, explains as much.
    private boolean isBetterAsTransit(Event event) {
        double toBeat = event.sigmas * event.sigmas;
        if (event.sigmas < 0) toBeat = (toBeat - DIP_MARGIN * event.scatter * event.scatter) / DIP_FACTOR;
        for (int b = 0; b < boxCells.length; b++) {
            int length = boxCells[b];
            int beside = 2 + length / 2;
            double deepest = 0;
            int last = Math.min(grid.cells - length, event.cell + beside);
            for (int start = Math.max(0, event.cell - length - beside); start <= last; start++) {
                deepest = Math.min(deepest, sums[start + length] - sums[start]);
            }
            if (deepest * deepest > toBeat * boxWeights[b]) return true;
        }
        return false;
    }
}
