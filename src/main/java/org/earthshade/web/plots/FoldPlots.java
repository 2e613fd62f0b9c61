package org.earthshade.web.plots;

import static org.earthshade.astro.Constants.HOURS_PER_DAY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.earthshade.analysis.Analysis;
import org.earthshade.analysis.Candidate;
import org.earthshade.astro.Robust;
import org.earthshade.fit.TransitFit;
import org.earthshade.fit.TransitFit.TransitTime;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.transit.Ephemeris;
import org.earthshade.vetting.Verdict;
import org.earthshade.web.site.Plot;
import org.earthshade.web.site.Plot.Axis;
import org.earthshade.web.site.Plot.Mark;
import org.earthshade.web.site.Plot.Series;
import org.earthshade.web.site.Plot.Shape;
import org.earthshade.web.site.Plot.Tone;
import org.jspecify.annotations.Nullable;

/// The plots of one candidate, from the cleaned curve without the other candidates' transits.
public final class FoldPlots {
    private static final Axis HOURS = Axis.linear("Hours from mid-transit");
    private static final double REACH_DURATIONS = 2;
    private static final int BINS = 48;
    private static final int SAMPLES_PER_BIN = 5;
    private static final int MOST_ORBIT_BINS = 400;
    private static final int MODEL_POINTS = 240;
    private static final int MOST_SINGLE_TRANSITS = 8;

    private final Candidate candidate;
    private final Dip dip;
    private final Ephemeris ephemeris;
    private final double[] time;
    private final double[] exposureDays;
    private final @Nullable Window zoom;
    /// Hours from the nearest mid-transit against ppm.
    private final Points folded;

    private final Window near;

    /// @param periodDays to fold at; null for the candidate's own
    public FoldPlots(Analysis analysis, Candidate candidate, @Nullable Double periodDays, @Nullable Window zoom) {
        this.candidate = candidate;
        this.zoom = zoom;
        dip = Dip.of(candidate, periodDays);
        ephemeris = dip.ephemeris();
        LightCurve curve = analysis.curve();
        time = curve.timeDays();
        exposureDays = new double[time.length];
        curve.segments().forEach(part -> Arrays.fill(exposureDays, part.from(), part.to(), part.cadenceDays()));
        var others = new BitSet();
        for (Candidate other : analysis.report().candidates()) {
            if (other.equals(candidate) || other.verdict() != Verdict.PLANET_CANDIDATE) continue;
            others.or(Dip.of(other, null).samplesInTransit(curve));
        }
        double[] flux = analysis.cleanedFlux();
        folded = new Points(
                time.length,
                i -> !others.get(i) && Double.isFinite(flux[i]),
                i -> HOURS_PER_DAY * ephemeris.offsetDays(time[i]),
                i -> CurvePlots.ppm(flux[i]));
        near = Window.around(
                0, HOURS_PER_DAY * Math.min(REACH_DURATIONS * dip.durationDays(), ephemeris.periodDays() / 2));
    }

    public Plot fold() {
        return scatter(HOURS, CurvePlots.FLUX, folded, near, BINS, List.of(model(near)));
    }

    public Plot residuals() {
        Points left = folded.withY(
                i -> folded.y().applyAsDouble(i) - dip.modelPpm(ephemeris.offsetDays(time[i]), exposureDays[i]));
        return scatter(HOURS, Axis.linear("Residual (ppm)"), left, near, BINS, List.of(level("", 0, near)));
    }

    /// From a quarter of a period before the transit, so that a secondary eclipse is not cut in two.
    public Plot orbit() {
        double period = periodDays();
        var phased = new Points(
                time.length,
                folded.included(),
                i -> {
                    double phase = ephemeris.offsetDays(time[i]) / period;
                    return phase < -0.25 ? phase + 1 : phase;
                },
                folded.y());
        int bins = (int) Math.clamp(2 * period / dip.durationDays(), BINS, MOST_ORBIT_BINS);
        return scatter(Axis.linear("Orbital phase"), CurvePlots.FLUX, phased, new Window(-0.25, 0.75), bins, List.of());
    }

    /// The two sets are binned out of step, so that neither hides the other where they agree.
    public Plot oddEven() {
        Series odd = folded.where(i -> ephemeris.cycle(time[i]) % 2 != 0).binned(near, BINS / 2, "Odd", Tone.ROSE);
        Series even =
                folded.where(i -> ephemeris.cycle(time[i]) % 2 == 0).binned(near, BINS / 2 + 1, "Even", Tone.BLUE);
        return Plot.of(HOURS, CurvePlots.FLUX, List.of(model(near), odd, even));
    }

    public Plot secondary() {
        var opposite = new Ephemeris(ephemeris.epochDays() + periodDays() / 2, periodDays());
        var points = new Points(
                time.length, folded.included(), i -> HOURS_PER_DAY * opposite.offsetDays(time[i]), folded.y());
        return Plot.of(
                Axis.linear("Hours from phase 0.5"),
                CurvePlots.FLUX,
                List.of(
                        level("The transit's depth", -dip.depthPpm(), near),
                        points.binned(near, BINS / 2, "Binned", Tone.BLUE)));
    }

    /// A few transits, spread over the data, side by side.
    public Plot transits() {
        int[] seen = folded.in(Window.around(0, HOURS_PER_DAY * dip.durationDays() / 2))
                .indices()
                .map(i -> ephemeris.cycle(time[i]))
                .distinct()
                .toArray();
        int shown = Math.min(seen.length, MOST_SINGLE_TRANSITS);
        List<Series> series = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (int slot = 0; slot < shown; slot++) {
            int cycle = seen[slot * (seen.length - 1) / Math.max(1, shown - 1)];
            double shift = slot * (near.to() - near.from());
            Series points = folded.where(i -> ephemeris.cycle(time[i]) == cycle).binned(near, BINS / 2, "", Tone.BLUE);
            for (Series part : List.of(model(near), points)) {
                double[] x = Arrays.stream(part.x()).map(hours -> hours + shift).toArray();
                series.add(Series.of("", part.shape(), part.tone(), x, part.y()));
            }
            marks.add(new Mark(near.from() + shift, Tone.FAINT, "n = " + cycle));
        }
        return new Plot(
                Axis.linear("Hours, with the time between transits cut out"),
                CurvePlots.FLUX,
                series,
                List.of(),
                marks,
                false);
    }

    public Plot timing() {
        List<TransitTime> times = candidate.fit() instanceof TransitFit fit ? fit.transitTimes() : List.of();
        double[] cycles = times.stream().mapToDouble(TransitTime::cycle).toArray();
        double[] minutes =
                times.stream().mapToDouble(TransitTime::offsetMinutes).toArray();
        double[] errors = times.stream().mapToDouble(TransitTime::errorMinutes).toArray();
        var span = new Window(
                Arrays.stream(cycles).min().orElse(0) - 0.5,
                Arrays.stream(cycles).max().orElse(0) + 0.5);
        return Plot.of(
                Axis.linear("Transit number"),
                Axis.linear("O − C (minutes)"),
                List.of(
                        level("", 0, span),
                        Series.of("", Shape.DOTS, Tone.BLUE, cycles, minutes).withErrors(errors)));
    }

    /// The y axis follows the bins, as a shallow transit would be lost in the range of the samples.
    private Plot scatter(Axis x, Axis flux, Points points, Window whole, int bins, List<Series> lines) {
        Window window = Objects.requireNonNullElse(zoom, whole);
        Series specks = points.thinned(window, "Samples", Tone.FAINT);
        Series means = points.binned(
                window, Math.clamp(specks.x().length / SAMPLES_PER_BIN, BINS / 3, bins), "Binned", Tone.BLUE);
        List<Series> series = new ArrayList<>(List.of(specks, means));
        series.addAll(lines);
        var range = DoubleStream.concat(Arrays.stream(means.y()), DoubleStream.of(0))
                .summaryStatistics();
        double margin = Math.max(0.7 * (range.getMax() - range.getMin()), 1);
        double[] samples = specks.y();
        Axis y = flux.between(
                Math.max(range.getMin() - margin, Arrays.stream(samples).min().orElse(0) - margin / 8),
                Math.min(range.getMax() + margin, Arrays.stream(samples).max().orElse(0) + margin / 8));
        return new Plot(x.between(whole.from(), whole.to()), y, series, List.of(), List.of(), true);
    }

    private Series model(Window hours) {
        double exposure = Robust.median(IntStream.range(0, BINS)
                .mapToDouble(i -> exposureDays[(int) ((long) i * time.length / BINS)])
                .toArray());
        double[] x = IntStream.rangeClosed(0, MODEL_POINTS)
                .mapToDouble(i -> hours.at((double) i / MODEL_POINTS))
                .toArray();
        double[] y = Arrays.stream(x)
                .map(at -> dip.modelPpm(at / HOURS_PER_DAY, exposure))
                .toArray();
        return Series.of(dip.shape() == null ? "Box" : "Model", Shape.LINE, Tone.AMBER, x, y);
    }

    private static Series level(String label, double value, Window window) {
        return Series.of(
                label, Shape.LINE, Tone.AMBER, new double[] {window.from(), window.to()}, new double[] {value, value});
    }

    private double periodDays() {
        if (ephemeris.isPeriodic()) return ephemeris.periodDays();
        throw new InputException("A lone transit has no period. Give one to fold at.");
    }
}
