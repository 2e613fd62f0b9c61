package org.earthshade.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.earthshade.astro.Cores;
import org.earthshade.noise.Whitened;
import org.earthshade.transit.Ephemeris;

/// The coarse pass over one band: its highest distinct peaks, and its part of the periodogram.
final class BandScan {
    private static final int PEAKS = 6;
    private static final double LEAST_SNR = 3.2;

    /// Noise alone gives a band dozens of cells above this share of the ratio that its highest is expected to have.
    private static final double NOISE_PEAK_SHARE = 0.78;

    /// The template that a box stands for is this much longer.
    private static final double BOX_TO_TEMPLATE = 1.1;

    /// Rows are scanned in groups of about this many bins, each group giving one peak.
    private static final int GROUP_BINS = 384;

    /// Longer dips are not eclipses of one star by another.
    static final double LONGEST_DUTY = 0.3;

    record Peak(Ephemeris ephemeris, double durationDays, double snr) {}

    /// Handed on from band to band: fresh memory would cost as much as the folding does.
    private record Workspace(BinnedSeries series, FastFold fold) {}

    final List<Peak> peaks = new ArrayList<>();
    final Periodogram periodogram;
    private final Whitened curve;
    private final Band band;
    private double lowestSnr;

    static List<BandScan> of(Whitened curve, List<Band> bands, Cores cores) {
        var idle = new ConcurrentLinkedQueue<Workspace>();
        return cores.map(bands, band -> {
            Workspace workspace =
                    idle.poll() instanceof Workspace used ? used : new Workspace(new BinnedSeries(), new FastFold());
            var scan = new BandScan(curve, band, workspace);
            idle.add(workspace);
            return scan;
        });
    }

    private BandScan(Whitened curve, Band band, Workspace workspace) {
        this.curve = curve;
        this.band = band;
        periodogram = new Periodogram(band.minPeriodDays(), band.maxPeriodDays());
        BinnedSeries series = workspace.series;
        if (!series.load(curve, band)) return;
        int last = Math.min((int) (band.maxPeriodDays() / band.binDays()), series.length() - 1);
        lowestSnr = Math.max(LEAST_SNR, NOISE_PEAK_SHARE * Math.sqrt(2 * Math.log1p(band.cells(curve.coveredDays()))));
        FastFold fold = workspace.fold.load(series.counts(), series.length(), last);
        double[] slopes = new double[FastFold.WIDTHS.length];
        double[] intercepts = new double[slopes.length];
        for (int bins = (int) (band.minPeriodDays() / band.binDays() + 1e-9); bins <= last; bins++) {
            series.calibrate(bins, slopes, intercepts);
            scan(fold, bins, slopes, intercepts);
        }
    }

    private void scan(FastFold fold, int bins, double[] slopes, double[] intercepts) {
        int rows = fold.fold(bins);
        int group = Math.max(1, GROUP_BINS / bins);
        int[] deepest = new int[slopes.length];
        int widths = slopes.length;
        while (FastFold.WIDTHS[widths - 1] > LONGEST_DUTY * (bins + 1)) widths--;
        double fromDays = periodDays(bins, 0, rows);
        for (int from = 0; from < rows; from += group) {
            int to = Math.min(rows, from + group);
            fold.deepestBoxes(from, to, deepest);
            double snr = Double.NEGATIVE_INFINITY;
            int best = 0;
            for (int w = 0; w < widths; w++) {
                double ratio = deepest[w] * slopes[w] + intercepts[w];
                if (ratio > snr) {
                    snr = ratio;
                    best = w;
                }
            }
            double toDays = periodDays(bins, to, rows);
            periodogram.raise(fromDays, toDays, snr);
            fromDays = toDays;
            if (snr <= lowestSnr) continue;
            int where = fold.locate(from, FastFold.WIDTHS[best], deepest[best]);
            int width = FastFold.WIDTHS[best];
            double epoch = curve.startDays() + band.binDays() * fold.position(where / bins, where % bins + width / 2.0);
            offer(new Peak(
                    new Ephemeris(epoch, periodDays(bins, where / bins, rows)),
                    BOX_TO_TEMPLATE * width * band.binDays(),
                    snr));
        }
    }

    /// A drift of σ bins for each row of p bins is a period of p²/(p − σ) (Morello et al. 2020, MNRAS 497, 4654).
    private double periodDays(int bins, int row, int rows) {
        return band.binDays() * bins * bins * rows / ((double) bins * rows - row);
    }

    private void offer(Peak peak) {
        for (int i = 0; i < peaks.size(); i++) {
            Peak other = peaks.get(i);
            if (!isSame(peak, other)) continue;
            if (peak.snr <= other.snr) return;
            peaks.remove(i--);
        }
        peaks.add(peak);
        peaks.sort(Comparator.comparingDouble(Peak::snr).reversed());
        if (peaks.size() > PEAKS) peaks.removeLast();
        if (peaks.size() == PEAKS) lowestSnr = peaks.getLast().snr;
    }

    private boolean isSame(Peak a, Peak b) {
        double reach = Math.max(a.durationDays, b.durationDays);
        return Signal.driftDays(a.ephemeris, b.ephemeris, curve.spanDays()) < 3 * reach
                && Math.abs(a.ephemeris.offsetDays(b.ephemeris.epochDays())) < 1.5 * reach;
    }
}
