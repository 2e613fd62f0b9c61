package org.earthshade.analysis;

import java.util.ArrayList;
import org.earthshade.astro.Constants;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Observation.Centroids;
import org.earthshade.lightcurve.Subset;
import org.earthshade.noise.Window;
import org.earthshade.transit.Ephemeris;
import org.earthshade.vetting.Verdict;

/// Applies a user's choices to what was read: the star and the masked stretches.
final class Preparation {
    private static final double CUT_DURATIONS = 1.3;
    private static final double CUT_MARGIN_DAYS = 0.02;

    private Preparation() {}

    static Observation apply(Observation read, AnalysisOptions options) {
        LightCurve curve = read.curve();
        Centroids centroids = read.centroids();
        if (!options.masked().isEmpty()) {
            double[] time = curve.timeDays();
            var subset = new Subset(
                    curve,
                    i -> options.masked().stream().noneMatch(m -> m.fromDays() <= time[i] && time[i] <= m.toDays()));
            curve = subset.curve();
            if (curve.size() == 0) throw new InputException("The masked stretches leave no data.");
            if (centroids != null) {
                centroids = new Centroids(subset.of(centroids.columnPixels()), subset.of(centroids.rowPixels()));
            }
        }
        return new Observation(
                curve,
                read.timeSystem(),
                options.star().orElse(read.star()),
                read.target(),
                centroids,
                read.files(),
                read.warnings());
    }

    /// The curve that a report was made from, less the events of its planets and binaries, secondaries included.
    static LightCurve withoutCandidates(Observation read, Report report) {
        LightCurve curve = apply(read, report.provenance().options()).curve();
        var windows = new ArrayList<Window>();
        for (Candidate candidate : report.candidates()) {
            if (candidate.verdict() == Verdict.FALSE_ALARM) continue;
            double period = candidate.periodDays() instanceof Double days ? days : Double.POSITIVE_INFINITY;
            double width = Math.min(
                    CUT_DURATIONS * candidate.durationHours() / Constants.HOURS_PER_DAY + CUT_MARGIN_DAYS, period / 3);
            windows.add(new Window(new Ephemeris(candidate.epoch(), period), width));
            if (candidate.verdict() == Verdict.ECLIPSING_BINARY && candidate.periodDays() != null) {
                windows.add(new Window(new Ephemeris(candidate.epoch() + period / 2, period), width));
            }
        }
        var rest = new Subset(curve, i -> windows.stream().noneMatch(window -> window.contains(curve.timeDays()[i])))
                .curve();
        if (rest.size() == 0) throw new InputException("The candidates' transits take up the whole light curve.");
        return rest;
    }
}
