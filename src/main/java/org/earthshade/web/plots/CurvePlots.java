package org.earthshade.web.plots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.earthshade.analysis.Analysis;
import org.earthshade.analysis.Candidate;
import org.earthshade.astro.Constants;
import org.earthshade.vetting.Verdict;
import org.earthshade.web.site.Plot;
import org.earthshade.web.site.Plot.Axis;
import org.earthshade.web.site.Plot.Mark;
import org.earthshade.web.site.Plot.Series;
import org.earthshade.web.site.Plot.Tone;
import org.jspecify.annotations.Nullable;

/// The plots of the whole star.
public final class CurvePlots {
    static final Axis FLUX = Axis.linear("Δ flux (ppm)");
    private static final double MARGIN = 1.1;
    private static final List<Tone> TONES = List.of(Tone.AMBER, Tone.BLUE, Tone.GREEN, Tone.ROSE, Tone.VIOLET);

    private final Analysis analysis;
    private final @Nullable Window zoom;

    public CurvePlots(Analysis analysis, @Nullable Window zoom) {
        this.analysis = analysis;
        this.zoom = zoom;
    }

    public Plot raw() {
        return againstTime(analysis.curve().flux());
    }

    /// It reaches no further up than down, so that a flare does not flatten the transits.
    public Plot cleaned() {
        Plot plot = againstTime(analysis.cleanedFlux());
        var range = plot.series().stream()
                .flatMapToDouble(series -> Arrays.stream(series.y()))
                .summaryStatistics();
        if (!(range.getMin() < 0 && range.getMax() > -range.getMin())) return plot;
        Axis even = FLUX.between(MARGIN * range.getMin(), -MARGIN * range.getMin());
        return new Plot(plot.x(), even, plot.series(), plot.bands(), plot.marks(), plot.thinned());
    }

    public Plot periodogram() {
        double[] periods = analysis.periodogram().periodDays();
        float[] snr = analysis.periodogram().snr();
        List<Series> line = new ArrayList<>();
        if (periods.length > 1) {
            Window days = zoom != null && zoom.from() > 0 ? zoom : new Window(periods[0], periods[periods.length - 1]);
            Series peaks = new Points(
                            periods.length, i -> Float.isFinite(snr[i]), i -> Math.log(periods[i]), i -> snr[i])
                    .peaks(new Window(Math.log(days.from()), Math.log(days.to())), Tone.BLUE);
            Arrays.setAll(peaks.x(), i -> Math.exp(peaks.x()[i]));
            line.add(peaks);
        }
        return new Plot(
                Axis.logarithmic("Period (days)"),
                Axis.linear("Signal-to-noise"),
                line,
                List.of(),
                periodMarks(),
                true);
    }

    /// Each candidate's period, and the aliases of the first: the periodogram is of the search that found that one.
    private List<Mark> periodMarks() {
        List<Mark> marks = new ArrayList<>();
        List<Candidate> candidates = analysis.report().candidates();
        for (int i = 0; i < candidates.size(); i++) {
            if (candidates.get(i).periodDays() instanceof Double period) {
                marks.add(new Mark(period, tone(i), "#" + (i + 1)));
            }
        }
        if (!marks.isEmpty()) {
            double period = marks.getFirst().x();
            marks.add(new Mark(period / 2, Tone.FAINT, "½"));
            marks.add(new Mark(period * 2, Tone.FAINT, "×2"));
            marks.add(new Mark(period / 3, Tone.FAINT, "⅓"));
            marks.add(new Mark(period * 3, Tone.FAINT, "×3"));
        }
        return marks;
    }

    private Plot againstTime(double[] flux) {
        TimeAxis axis = TimeAxis.of(analysis);
        double[] time = analysis.curve().timeDays();
        var all = new Points(
                time.length, i -> Double.isFinite(flux[i]), i -> time[i] - axis.offsetDays(), i -> ppm(flux[i]));
        Window window = Objects.requireNonNullElseGet(
                zoom, () -> new Window(time[0] - axis.offsetDays(), time[time.length - 1] - axis.offsetDays()));
        List<Series> series = new ArrayList<>();
        var marked = new BitSet();
        List<Candidate> candidates = analysis.report().candidates();
        for (int i = 0; i < candidates.size(); i++) {
            if (candidates.get(i).verdict() == Verdict.FALSE_ALARM) continue;
            BitSet inside = Dip.of(candidates.get(i), null).samplesInTransit(analysis.curve());
            marked.or(inside);
            series.add(all.where(inside::get).thinned(window, "In transit, #" + (i + 1), tone(i)));
        }
        series.addFirst(all.where(i -> !marked.get(i)).thinned(window, "", Tone.FAINT));
        return new Plot(Axis.linear(axis.label()), FLUX, series, List.of(), List.of(), true);
    }

    /// To a hundredth, which halves the JSON.
    static double ppm(double flux) {
        return Math.rint(100 * Constants.PPM * (flux - 1)) / 100;
    }

    private static Tone tone(int candidateIndex) {
        return TONES.get(candidateIndex % TONES.size());
    }
}
