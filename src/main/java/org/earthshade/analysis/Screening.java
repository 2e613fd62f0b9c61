package org.earthshade.analysis;

import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.noise.Trend;
import org.earthshade.search.PeriodRange;
import org.earthshade.search.SignalFinder;
import org.earthshade.search.SignalFinder.Findings;
import org.earthshade.search.Stopwatch;
import org.earthshade.vetting.Diagnostics;
import org.earthshade.vetting.Subject;

/// The pipeline up to the network's door: the signals of a curve, each with its diagnostics.
/// Training makes its examples with this, so the network sees in service what it saw in training.
public record Screening(
        PeriodRange range, Findings findings, Trend trend, List<Diagnostics> signals, double vettingMs) {

    public static Screening of(LightCurve curve, Star star, AnalysisOptions options, Cores cores, Progress progress) {
        PeriodRange range = SearchLimits.range(curve, options);
        SearchLimits.requireFeasible(curve, range, star);
        progress.update(Stage.NOISE, 0.05);
        var plan = new SignalFinder.Plan(range, star.densitySuns(), options.maxCandidates(), cores);
        Findings findings = SignalFinder.find(
                curve, plan, round -> progress.update(Stage.SEARCH, 0.8 - 0.65 * Math.pow(0.6, round)));
        var time = new Stopwatch();
        Trend trend = time.time(findings.noise()::trend);
        List<Diagnostics> signals =
                time.time(() -> IntStream.range(0, findings.detections().size())
                        .mapToObj(index -> {
                            progress.update(Stage.VETTING, 0.8);
                            return Diagnostics.of(Subject.of(findings, index, trend, range), star);
                        })
                        .toList());
        return new Screening(range, findings, trend, signals, time.milliseconds());
    }
}
