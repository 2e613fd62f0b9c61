package org.earthshade.training.candidate;

import java.util.ArrayList;
import java.util.List;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.PaperSimulator;
import org.earthshade.simulation.PaperSimulator.Split;
import org.earthshade.simulation.PaperSimulator.Variant;
import org.earthshade.training.candidate.Scene.Body;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// The endless, seeded series of light curves that the candidate network learns from.
record Scenes(List<RealBackground> real, long seed) {
    static final int SIMULATED = -1;
    /// The scenes after these hold the rare kinds of body.
    static final int ORDINARY_SCENES = 36_000;

    private static final int MOST_SIGNALS = 5;

    Scene get(int index) {
        var draws = new Draws(seed * 1_000_003 + index);
        double pick = draws.uniform(0, 1);
        if (index >= ORDINARY_SCENES) return rare(draws);
        if (pick < 0.25) return fromPaper(index, draws);
        if (pick < 0.55) return injected(RandomStar.draw(draws), List.of(), SIMULATED, draws);
        RealBackground star = real.get(draws.below(real.size())).excerpt(draws);
        if (star.hasBinary() && draws.chance(0.7)) {
            star = real.get(draws.below(real.size())).excerpt(draws);
        }
        if (star.hasBinary() || (!star.bodies().isEmpty() && draws.chance(0.2))) {
            star = star.stretched(draws.sign() * draws.factor(0.12));
            Star header = draws.chance(0.7) ? star.star() : Star.UNKNOWN;
            return new Scene(star.curve(), header, options(null, null), star.bodies(), star.fold());
        }
        star = star.emptied().stretched((draws.chance(0.7) ? 1 : -1) * draws.factor(0.25));
        if (draws.chance(0.3)) star = star.inverted();
        return injected(star.curve(), star.bodies(), star.fold(), draws);
    }

    private Scene rare(Draws draws) {
        RealBackground star = real.get(draws.below(real.size()));
        star = star.hasBinary() || draws.chance(0.4)
                ? new RealBackground(RandomStar.draw(draws), Star.UNKNOWN, List.of(), SIMULATED)
                : star.excerpt(draws).emptied().stretched(draws.factor(0.2));
        var random = new RandomBodies(star.curve(), draws);
        random.addRareBody();
        var bodies = new ArrayList<>(random.bodies);
        bodies.addAll(star.bodies());
        return new Scene(random.curve(), random.headerStar(), options(null, null), bodies, star.fold());
    }

    private static Scene injected(LightCurve curve, List<Body> known, int fold, Draws draws) {
        var random = new RandomBodies(curve, draws);
        double pick = draws.uniform(0, 1);
        // People point a ground-based telescope at a transit that they expect.
        if (pick < 0.40 || (curve.size() < 1000 && curve.segments().getFirst().cadenceDays() < 0.003 && pick > 0.7)) {
            random.addPlanets();
        } else if (pick < 0.56) {
            random.addBinary();
        }
        var bodies = new ArrayList<>(random.bodies);
        bodies.addAll(known);
        double shortest = draws.logUniform(0.3, 2);
        AnalysisOptions options = draws.chance(0.12) && curve.spanDays() > 5
                ? options(shortest, shortest * draws.logUniform(3, 30))
                : options(null, null);
        return new Scene(random.curve(), random.headerStar(), options, bodies, fold);
    }

    private static Scene fromPaper(int index, Draws draws) {
        var pair = PaperSimulator.pair(Split.TRAIN, index, draws.chance(0.5) ? Variant.CLEAN : Variant.ARTIFACTS);
        boolean withTransit = draws.chance(0.5);
        // Strong transits teach nothing here, so most are swapped for a weak one.
        for (int next = 1; withTransit && pair.effectiveSnr() > 25 && draws.chance(0.6); next++) {
            pair = PaperSimulator.pair(
                    Split.TRAIN, index + next * 10_000_000, draws.chance(0.5) ? Variant.CLEAN : Variant.ARTIFACTS);
        }
        List<Body> bodies = withTransit
                ? List.of(new Body(
                        Verdict.PLANET_CANDIDATE,
                        List.of(pair.transit().ephemeris()),
                        pair.transit().durationMinutes() / Constants.MINUTES_PER_DAY / 2 + 0.005,
                        true))
                : List.of();
        AnalysisOptions options = draws.chance(0.85) ? options(0.69, 4.24) : options(null, null);
        return new Scene(pair.observation(withTransit).curve(), Star.UNKNOWN, options, bodies, SIMULATED);
    }

    private static AnalysisOptions options(@Nullable Double minDays, @Nullable Double maxDays) {
        return new AnalysisOptions(minDays, maxDays, MOST_SIGNALS, Star.UNKNOWN, List.of());
    }
}
