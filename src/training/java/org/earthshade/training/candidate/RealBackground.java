package org.earthshade.training.candidate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Subset;
import org.earthshade.simulation.Draws;
import org.earthshade.training.candidate.KnownStar.Known;
import org.earthshade.training.candidate.Scene.Body;
import org.earthshade.transit.Ephemeris;
import org.earthshade.vetting.Verdict;

/// A real star's light curve, cut, rebinned, stretched and turned about, so that one star gives many examples.
record RealBackground(LightCurve curve, Star star, List<Body> bodies, int fold) {
    private static final double UNLISTED_DURATION_DAYS = 0.17;
    private static final int FEWEST_SAMPLES = 300;

    static RealBackground of(KnownStar known) {
        Observation observation = known.read();
        var bodies = known.signals().stream().map(RealBackground::body).toList();
        return new RealBackground(observation.curve(), observation.star(), bodies, known.fold());
    }

    boolean hasBinary() {
        return bodies.stream().anyMatch(body -> body.kind() == Verdict.ECLIPSING_BINARY);
    }

    /// A part of the curve, at its own cadence or a slower one.
    RealBackground excerpt(Draws draws) {
        double[] time = curve.timeDays();
        double days = draws.chance(0.03) ? curve.spanDays() : draws.logUniform(18, draws.chance(0.85) ? 100 : 400);
        double middle = time[draws.below(time.length)];
        double from = Math.max(time[0], Math.min(middle - days / 2, time[time.length - 1] - days));
        LightCurve part = new Subset(curve, i -> time[i] >= from && time[i] <= from + days).curve();
        double minutes = new double[] {6, 10, 30}[draws.below(3)];
        return new RealBackground(binned(part.size() < FEWEST_SAMPLES ? curve : part, minutes), star, bodies, fold);
    }

    /// With time running at another speed, and perhaps backwards.
    RealBackground stretched(double factor) {
        int size = curve.size();
        double[] time = new double[size];
        double[] flux = new double[size];
        for (int i = 0; i < size; i++) {
            time[i] = factor * curve.timeDays()[factor > 0 ? i : size - 1 - i];
            flux[i] = curve.flux()[factor > 0 ? i : size - 1 - i];
        }
        List<Segment> segments = (factor > 0
                        ? curve.segments()
                        : curve.segments().reversed())
                .stream()
                        .map(s -> new Segment(
                                factor > 0 ? s.from() : size - s.to(),
                                factor > 0 ? s.to() : size - s.from(),
                                Math.abs(factor) * s.cadenceDays()))
                        .toList();
        List<Body> moved = bodies.stream()
                .map(body -> new Body(
                        body.kind(),
                        body.eclipses().stream()
                                .map(e -> new Ephemeris(factor * e.epochDays(), Math.abs(factor) * e.periodDays()))
                                .toList(),
                        Math.abs(factor) * body.reachDays(),
                        body.timed()))
                .toList();
        return new RealBackground(new LightCurve(time, flux, segments), star, moved, fold);
    }

    /// With the known transits cut out. The bodies stay listed, but unlabelled, in case something of them is left.
    RealBackground emptied() {
        double[] time = curve.timeDays();
        LightCurve rest = new Subset(
                        curve,
                        i -> bodies.stream()
                                .noneMatch(body ->
                                        Math.abs(body.eclipses().getFirst().offsetDays(time[i])) < body.reachDays()))
                .curve();
        List<Body> unsure = bodies.stream()
                .map(b -> new Body(null, b.eclipses(), b.reachDays(), false))
                .toList();
        return new RealBackground(rest.size() < FEWEST_SAMPLES ? curve : rest, star, unsure, fold);
    }

    /// Upside down, so that it holds no real transit.
    RealBackground inverted() {
        return new RealBackground(
                curve.withFlux(
                        DoubleStream.of(curve.flux()).map(flux -> 2 - flux).toArray()),
                star,
                List.of(),
                fold);
    }

    private static Body body(Known known) {
        Verdict kind = known.isPlanet() ? Verdict.PLANET_CANDIDATE : known.isBinary() ? Verdict.ECLIPSING_BINARY : null;
        double duration = Double.isNaN(known.durationHours())
                ? UNLISTED_DURATION_DAYS
                : known.durationHours() / Constants.HOURS_PER_DAY;
        double epoch = Double.isNaN(known.epochBjd()) ? 0 : known.epochBjd();
        var eclipses = new ArrayList<>(List.of(new Ephemeris(epoch, known.periodDays())));
        if (known.isBinary()) eclipses.add(new Ephemeris(epoch + known.periodDays() / 2, known.periodDays()));
        return new Body(
                kind,
                eclipses,
                Math.min(0.75 * duration + 0.002 * known.periodDays(), 0.12 * known.periodDays()),
                false);
    }

    private static LightCurve binned(LightCurve curve, double minutes) {
        var time = DoubleStream.builder();
        var flux = DoubleStream.builder();
        var segments = new ArrayList<Segment>();
        int count = 0;
        for (Segment segment : curve.segments()) {
            int perBin = (int) Math.max(1, Math.round(minutes / Constants.MINUTES_PER_DAY / segment.cadenceDays()));
            double binDays = perBin * segment.cadenceDays();
            double start = curve.timeDays()[segment.from()] - segment.cadenceDays() / 2;
            int from = count;
            for (int i = segment.from(), end; i < segment.to(); i = end) {
                double edge = start + binDays * (Math.floor((curve.timeDays()[i] - start) / binDays) + 1);
                end = perBin == 1 ? i + 1 : Math.clamp(curve.indexAt(edge), i + 1, segment.to());
                if (2 * (end - i) <= perBin) continue;
                time.add(Arrays.stream(curve.timeDays(), i, end).average().orElseThrow());
                flux.add(Arrays.stream(curve.flux(), i, end).average().orElseThrow());
                count++;
            }
            if (count > from) segments.add(new Segment(from, count, binDays));
        }
        return count < FEWEST_SAMPLES
                ? curve
                : new LightCurve(time.build().toArray(), flux.build().toArray(), segments);
    }
}
