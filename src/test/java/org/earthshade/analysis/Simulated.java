package org.earthshade.analysis;

import java.util.List;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;
import org.earthshade.vetting.Verdict;

/// Short ways to make a Sun-like star and run the shipped pipeline on it.
final class Simulated {
    static final Pipeline PIPELINE = Pipeline.load();

    private Simulated() {}

    static Canvas star(Schedule schedule, double sigmaPpm) {
        return new Canvas(schedule.blank(0), new Draws(7)).whiteNoise(sigmaPpm * 1e-6);
    }

    static Eclipse planet(double epochDays, double periodDays, double radiusRatio) {
        return Eclipse.planet(new Ephemeris(epochDays, periodDays), radiusRatio, 0.3, 1);
    }

    static Report analyse(LightCurve curve) {
        return analyse(Observation.of(curve, Star.SUN), AnalysisOptions.DEFAULTS);
    }

    static Report analyse(Observation observation, AnalysisOptions options) {
        return PIPELINE.analyse("test", observation, options, Progress.NONE).report();
    }

    static List<Candidate> planets(Report report) {
        return report.candidates().stream()
                .filter(c -> c.verdict() == Verdict.PLANET_CANDIDATE)
                .toList();
    }
}
