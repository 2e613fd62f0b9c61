package org.earthshade.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.noise.NoiseModel;
import org.earthshade.search.PeriodRange;
import org.earthshade.search.PeriodicSearch;
import org.earthshade.search.Signal;
import org.earthshade.simulation.Draws;
import org.jspecify.annotations.Nullable;

/// How often a star's own noise makes a signal as strong as each candidate: copies of the whitened curve are
/// shuffled in blocks, every other one is inverted, and each is searched in full.
///
/// @param probabilities one for each candidate, in order, never less than 1/(trials + 1); null for a lone transit,
///     which shuffling cannot test
public record FalseAlarms(int trials, List<@Nullable Double> probabilities) {
    private static final int TRIALS = 199;
    private static final int LONG_CURVE_TRIALS = 99;
    private static final double LONG_CURVE_DAYS = 200;

    /// @param curve with the real candidates cut out
    static FalseAlarms of(LightCurve curve, Star star, Report report, Cores cores, Progress progress) {
        PeriodRange range = SearchLimits.range(curve, report.provenance().options());
        NoiseModel noise = NoiseModel.learn(curve, cores);
        double[] best = new double[curve.spanDays() > LONG_CURVE_DAYS ? LONG_CURVE_TRIALS : TRIALS];
        for (int trial = 0; trial < best.length; trial++) {
            progress.update(Stage.SEARCH, (double) trial / best.length);
            var copy = noise.shuffled(new Draws(trial).generator(), trial % 2 == 1);
            best[trial] = new PeriodicSearch(copy, range, star.densitySuns(), cores)
                    .best(_ -> true)
                    .map(Signal::snr)
                    .orElse(0.0);
        }
        var probabilities = new ArrayList<@Nullable Double>();
        for (Candidate candidate : report.candidates()) {
            long stronger =
                    Arrays.stream(best).filter(snr -> snr >= candidate.snr()).count();
            probabilities.add(candidate.periodDays() == null ? null : (stronger + 1.0) / (best.length + 1));
        }
        return new FalseAlarms(best.length, probabilities);
    }
}
