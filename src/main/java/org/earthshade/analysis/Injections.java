package org.earthshade.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Star;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.ZoneEdge;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.noise.NoiseModel;
import org.earthshade.noise.Whitened;
import org.earthshade.search.Events;
import org.earthshade.search.PeriodRange;
import org.earthshade.search.Signal;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.Orbits;
import org.earthshade.vetting.CandidateNetwork;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// Makes a sensitivity map: each planet goes into the raw flux and through the whole blind search and the network.
final class Injections {
    private static final int PERIODS = 9;
    private static final int DEPTHS = 8;
    private static final int EARTH_TRIALS = 16;
    private static final double SHORTEST_PERIOD_DAYS = 0.5;
    private static final double LARGEST_RADIUS_RATIO = 0.3;

    /// A longer curve costs more a search, and gets fewer.
    private static final double LONG_CURVE_DAYS = 200;

    private final LightCurve curve;
    private final Star star;
    private final AnalysisOptions options;
    private final CandidateNetwork network;
    private final Cores cores;
    private final double densitySuns;

    /// @param curve with the real candidates cut out
    Injections(LightCurve curve, Star star, AnalysisOptions options, CandidateNetwork network, Cores cores) {
        this.curve = curve;
        this.star = star;
        this.options = new AnalysisOptions(options.minPeriodDays(), options.maxPeriodDays(), 1, star, List.of());
        this.network = network;
        this.cores = cores;
        densitySuns = star.densitySuns() instanceof Double density ? density : 1;
    }

    SensitivityMap map(Progress progress) {
        PeriodRange range = SearchLimits.range(curve, options);
        double shortest = Math.max(range.minDays(), Math.min(SHORTEST_PERIOD_DAYS, range.maxDays() / 4));
        if (!(shortest < range.maxDays())) throw new InputException("The light curve is too short to map any period.");
        double[] periods = ladder(shortest * 1.02, range.maxDays() / 1.02, PERIODS);
        Whitened whitened = NoiseModel.learn(curve, cores).whiten();
        double lowest = Math.min(4 * depthError(whitened, periods[0]), 0.01);
        double highest = Math.clamp(
                25 * depthError(whitened, Math.min(periods[PERIODS - 1], curve.spanDays() / 2)),
                4 * lowest,
                Math.pow(LARGEST_RADIUS_RATIO, 2));
        double[] depths = ladder(lowest, highest, DEPTHS);
        int trials = curve.spanDays() > LONG_CURVE_DAYS ? 2 : 4;
        double[][] recovered = new double[DEPTHS][PERIODS];
        for (int cell = 0; cell < DEPTHS * PERIODS; cell++) {
            progress.update(Stage.SEARCH, (double) cell / (DEPTHS * PERIODS));
            recovered[cell / PERIODS][cell % PERIODS] =
                    (double) found(periods[cell % PERIODS], Math.sqrt(depths[cell / PERIODS]), trials, cell) / trials;
        }
        Double inner = zoneDays(ZoneEdge.RECENT_VENUS);
        Double outer = zoneDays(ZoneEdge.EARLY_MARS);
        return new SensitivityMap(
                periods,
                Arrays.stream(depths).map(depth -> depth * Constants.PPM).toArray(),
                star.radiusSuns() instanceof Double radius
                        ? Arrays.stream(depths)
                                .map(depth -> Math.sqrt(depth) * radius * Constants.SUN_RADIUS_EARTHS)
                                .toArray()
                        : null,
                recovered,
                trials,
                inner,
                outer,
                summary(inner, outer));
    }

    private String summary(@Nullable Double innerDays, @Nullable Double outerDays) {
        if (innerDays == null || outerDays == null || !(star.radiusSuns() instanceof Double radius)) {
            return "Give the star's radius, mass and temperature to learn whether an Earth would have been seen here.";
        }
        double period = Math.sqrt(innerDays * outerDays);
        int found = found(period, Eclipse.radiusRatio(1, radius), EARTH_TRIALS, -1);
        String answer = found == 0 ? "would not" : 2 * found < EARTH_TRIALS ? "would probably not" : "would probably";
        return String.format(
                Locale.ROOT,
                "A transiting Earth in the middle of the habitable zone, at %.0f days, %s have been seen: it was found in %d of %d trials.",
                period,
                answer,
                found,
                EARTH_TRIALS);
    }

    private int found(double periodDays, double radiusRatio, int trials, int cell) {
        List<Integer> numbers = IntStream.range(0, trials).boxed().toList();
        return (int)
                cores.map(numbers, trial -> isFound(periodDays, radiusRatio, new Draws(1000L * cell + trial))).stream()
                        .filter(Boolean::booleanValue)
                        .count();
    }

    private boolean isFound(double periodDays, double radiusRatio, Draws draws) {
        double period = periodDays * draws.uniform(0.985, 1.015);
        var ephemeris = new Ephemeris(curve.timeDays()[0] + draws.uniform(0, period), period);
        Eclipse planet = Eclipse.planet(ephemeris, radiusRatio, draws.uniform(0, 0.85), densitySuns);
        LightCurve injected = new Canvas(curve, draws).eclipse(planet).curve();
        return Screening.of(injected, star, options, Cores.ONE, Progress.NONE).signals().stream()
                .anyMatch(found -> isPlanet(found.signal(), planet)
                        && network.assess(found).verdict() == Verdict.PLANET_CANDIDATE);
    }

    /// A signal on the planet's transits counts even if gaps have given it an alias, or no period.
    private static boolean isPlanet(Signal signal, Eclipse planet) {
        Ephemeris truth = planet.ephemeris();
        double reach = planet.shape().durationDays();
        if (!signal.isPeriodic()) {
            return Math.abs(truth.offsetDays(signal.ephemeris().epochDays())) < reach;
        }
        double ratio = signal.periodDays() / truth.periodDays();
        double harmonic = Math.max(ratio, 1 / ratio);
        return Math.abs(harmonic / Math.rint(harmonic) - 1) < 0.005 && (harmonic < 1.5 || signal.events() <= 3);
    }

    private double depthError(Whitened whitened, double periodDays) {
        double duration = Orbits.centralDurationDays(periodDays, densitySuns);
        double weight = 0;
        var events = new Events(whitened);
        for (int phase = 0; phase < 8; phase++) {
            weight += events.gather(
                                    new Ephemeris(whitened.startDays() + periodDays * (phase + 0.5) / 8, periodDays),
                                    duration)
                            .weight()
                    / 8;
        }
        return 1 / Math.sqrt(weight);
    }

    /// Kepler's third law at an edge of the zone.
    private @Nullable Double zoneDays(ZoneEdge edge) {
        if (!(star.radiusSuns() instanceof Double radius
                && star.massSuns() instanceof Double mass
                && star.teffK() instanceof Double teff)) {
            return null;
        }
        return Constants.DAYS_PER_YEAR
                * Math.sqrt(Math.pow(edge.distanceAu(teff, Derivation.luminositySuns(radius, teff)), 3) / mass);
    }

    private static double[] ladder(double first, double last, int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> first * Math.pow(last / first, i / (count - 1.0)))
                .toArray();
    }
}
