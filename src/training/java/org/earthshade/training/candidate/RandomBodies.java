package org.earthshade.training.candidate;

import java.util.ArrayList;
import java.util.List;
import org.earthshade.astro.Robust;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.training.candidate.Scene.Body;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.LimbDarkening;
import org.earthshade.transit.Orbits;
import org.earthshade.transit.TransitShape;
import org.earthshade.vetting.Verdict;

/// Draws a host star, and puts planets or a companion star into a light curve.
final class RandomBodies {
    private static final double LARGEST_PLANET_EARTHS = 21;

    final List<Body> bodies = new ArrayList<>();
    private final LightCurve base;
    private final Canvas canvas;
    private final Draws draws;
    private final double radiusSuns;
    private final double massSuns;

    RandomBodies(LightCurve base, Draws draws) {
        this.base = base;
        this.draws = draws;
        canvas = new Canvas(base, draws);
        double pick = draws.uniform(0, 1);
        massSuns = pick < 0.22
                ? draws.logUniform(0.1, 0.6)
                : pick < 0.9 ? draws.uniform(0.6, 1.35) : draws.uniform(1.2, 2.2);
        radiusSuns = Math.pow(massSuns, 0.92)
                * (massSuns > 0.85 ? 1 + draws.logUniform(0.01, draws.chance(0.06) ? 6 : 0.8) : 1);
    }

    LightCurve curve() {
        return canvas.curve();
    }

    /// The host as a file's header might give it.
    Star headerStar() {
        if (draws.chance(0.4)) return Star.UNKNOWN;
        double error = draws.chance(0.15) ? 0.35 : 0.08;
        return Star.of(
                radiusSuns * draws.factor(error), draws.chance(0.9) ? massSuns * draws.factor(error) : null, null);
    }

    void addPlanets() {
        double period = draws.logUniform(draws.chance(0.12) ? 0.25 : 0.8, Math.max(4, base.spanDays() * 1.1));
        if (draws.chance(coveredDays() < 2 ? 0.9 : 0.22)) {
            addPlanet(draws.chance(0.75) ? draws.logUniform(0.75, 8) : period, draws.uniform(7, 18), false);
            return;
        }
        int count = draws.chance(0.68) ? 1 : 2 + draws.below(3);
        for (int i = 0; i < count; i++, period /= draws.logUniform(1.3, 3)) {
            if (period > 0.25) addPlanet(period, Double.NaN, false);
        }
    }

    /// One of the kinds that nature makes seldom, but that must not be got wrong.
    void addRareBody() {
        double span = Math.max(8, base.spanDays());
        switch (draws.below(6)) {
            case 0, 1 -> addPlanet(draws.logUniform(3, span / 2.5), draws.logUniform(2, 12), true);
            case 2 -> addPlanet(draws.logUniform(0.2, 1), draws.uniform(0.8, 2), false);
            case 3 -> addPlanet(draws.logUniform(span / 3, span), draws.logUniform(3, 16), false);
            default -> addFlatBottomedBinary();
        }
    }

    /// Shaped like a planet's transit, and betrayed only by its secondary eclipse.
    private void addFlatBottomedBinary() {
        double period = draws.logUniform(0.8, Math.max(4, base.spanDays() / 2.5));
        var primary = new Ephemeris(anySampleTime(), period);
        double phase = period > 4 && draws.chance(0.3) ? draws.uniform(0.25, 0.75) : 0.5;
        var secondary = new Ephemeris(primary.epochDays() + phase * period, period);
        TransitShape shape = Eclipse.planet(
                        primary, draws.logUniform(0.03, 0.2), draws.uniform(0, 0.9), massSuns / Math.pow(radiusSuns, 3))
                .shape();
        canvas.eclipse(new Eclipse(primary, shape, 1));
        canvas.eclipse(new Eclipse(secondary, shape, draws.uniform(0.2, 0.85)));
        bodies.add(
                new Body(Verdict.ECLIPSING_BINARY, List.of(primary, secondary), shape.durationDays() / 2 + 0.01, true));
    }

    /// @param radiusEarths NaN for one that is hard to find in this curve, but not too hard
    private void addPlanet(double period, double radiusEarths, boolean wanders) {
        double axis = Orbits.axisStarRadii(period, massSuns / Math.pow(radiusSuns, 3));
        if (axis < 1.8) return;
        double impact = draws.uniform(0, draws.chance(0.1) ? 1 : 0.9);
        double speed = period > 5 ? draws.factor(0.15) : 1;
        double ratio = Eclipse.radiusRatio(radiusEarths, radiusSuns);
        if (Double.isNaN(radiusEarths)) {
            double duration = Orbits.durationDays(period, axis, 0.02, impact) / speed;
            double events = Math.max(1, coveredDays() / period);
            double snr = draws.chance(0.6) ? draws.logUniform(5.5, 16) : draws.logUniform(12, 120);
            ratio = Math.sqrt(snr * eventNoise(duration) / Math.sqrt(events));
        }
        // Planets in systems are small: giants on short orbits are nearly always alone.
        if (Double.isNaN(radiusEarths) && period < 10 && !bodies.isEmpty()) {
            ratio = Math.min(ratio, Eclipse.radiusRatio(6, radiusSuns));
        }
        ratio = Math.clamp(ratio, 1e-3, Math.min(0.36, Eclipse.radiusRatio(LARGEST_PLANET_EARTHS, radiusSuns)));
        double duration = Orbits.durationDays(period, axis, ratio, impact) / speed;
        var ephemeris = new Ephemeris(anySampleTime(), period);
        var transit = new Eclipse(ephemeris, new TransitShape(ratio, impact, duration, period, limb()), 1);
        if (period > 5 && draws.chance(0.1)) {
            transit = transit.wandering(duration * draws.logUniform(0.03, 0.5), draws.uniform(8, 60));
        }
        if (wanders) transit = transit.wandering(duration * draws.logUniform(0.1, 1), draws.logUniform(5, 60));
        canvas.eclipse(transit);
        // A hot planet's day side: reflection, and heat that falls steeply with distance.
        double day =
                ratio * ratio * (draws.uniform(0, 0.3) / (axis * axis) + draws.logUniform(0.1, 2) / Math.pow(axis, 3));
        var behind = new Ephemeris(ephemeris.epochDays() + period / 2, period);
        if (day > 3e-6) {
            var shape = new TransitShape(ratio, impact, duration, period, new LimbDarkening(0, 0));
            canvas.eclipse(new Eclipse(behind, shape, day / (ratio * ratio)));
            addOrbitalLight(ephemeris, day / 2, day * draws.logUniform(0.01, 0.5));
        }
        bodies.add(new Body(
                Verdict.PLANET_CANDIDATE, List.of(ephemeris), duration / 2 + transit.wanderDays() + 0.01, true));
    }

    void addBinary() {
        double period =
                draws.chance(0.6) ? draws.logUniform(0.25, 4) : draws.logUniform(1, Math.max(4, base.spanDays()));
        // A blended binary is another star altogether, and only a little of the light is its own.
        boolean blended = draws.chance(0.35);
        double radius = blended ? draws.logUniform(0.6, 2) : radiusSuns;
        double mass = blended ? Math.pow(radius, 0.7) : massSuns;
        double massRatio = draws.chance(0.25) ? draws.uniform(0.9, 1) : draws.uniform(Math.min(0.9, 0.12 / mass), 1);
        double ratio = Math.min(
                1,
                Math.pow(massRatio, 0.9) * (massRatio > 0.9 ? 1 : Math.pow(mass, 0.92) / radius * draws.factor(0.15)));
        double axis = Math.max(
                Orbits.axisStarRadii(period, mass * (1 + massRatio) / Math.pow(radius, 3)), 1.25 * (1 + ratio));
        double brightness = Math.min(1, Math.pow(massRatio, draws.uniform(1.2, 2.2)));
        double impact = draws.uniform(0, 1 + 0.93 * ratio);
        double share = (blended ? draws.logUniform(0.004, 0.5) : 1) / (1 + brightness * ratio * ratio);
        double duration = Orbits.durationDays(period, axis, ratio, impact);
        var primary = new Ephemeris(anySampleTime(), period);
        boolean eccentric = period > 4 && draws.chance(0.6);
        var secondary =
                new Ephemeris(primary.epochDays() + period * (eccentric ? draws.uniform(0.25, 0.75) : 0.5), period);
        double stretch = eccentric ? draws.factor(0.25) : 1;
        canvas.eclipse(new Eclipse(primary, new TransitShape(ratio, impact, duration, period, limb()), share));
        if (!eccentric || draws.chance(0.75)) {
            var shape = new TransitShape(1 / ratio, impact / ratio, duration * stretch, period, limb());
            canvas.eclipse(new Eclipse(secondary, shape, share * brightness * ratio * ratio));
        }
        double tide = share * massRatio / Math.pow(axis, 3) * draws.uniform(0.8, 1.5);
        addOrbitalLight(primary, share * Math.pow(ratio / axis, 2) * draws.uniform(0, 0.3), tide);
        if (draws.chance(0.4)) {
            canvas.wave(
                    period * draws.factor(0.01),
                    period * draws.logUniform(5, 80),
                    share * draws.logUniform(5e-4, 0.02),
                    share * 2e-3);
        }
        bodies.add(new Body(
                Verdict.ECLIPSING_BINARY,
                List.of(primary, secondary),
                duration * Math.max(1, stretch) / 2 + 0.01,
                true));
    }

    private void addOrbitalLight(Ephemeris ephemeris, double reflection, double tide) {
        double start = base.timeDays()[0];
        canvas.add(start, Double.POSITIVE_INFINITY, days -> {
            double cosine = Math.cos(2 * Math.PI * (start + days - ephemeris.epochDays()) / ephemeris.periodDays());
            return -reflection * cosine - tide * (2 * cosine * cosine - 1);
        });
    }

    /// The scatter of an event-long mean against its two neighbours.
    private double eventNoise(double durationDays) {
        double[] bends = new double[150];
        for (int i = 0; i < bends.length; i++) {
            int centre = draws.below(base.size());
            int length = Math.max(1, base.indexAt(base.timeDays()[centre] + durationDays) - centre);
            length = Math.min(length, base.size() / 5);
            int from = Math.clamp(centre, 2 * length, base.size() - 3 * length);
            double[] weights = {1, -4, 6, -4, 1};
            for (int j = 0; j < 5 * length; j++) {
                bends[i] += weights[j / length] * base.flux()[from - 2 * length + j] / length;
            }
        }
        return 1.15 * Robust.sigma(bends) / Math.sqrt(70);
    }

    private double coveredDays() {
        return base.segments().stream()
                .mapToDouble(s -> (s.to() - s.from()) * s.cadenceDays())
                .sum();
    }

    private double anySampleTime() {
        return base.timeDays()[draws.below(base.size())] + draws.uniform(-0.01, 0.01);
    }

    private LimbDarkening limb() {
        return new LimbDarkening(draws.uniform(0.1, 0.6), draws.uniform(0.1, 0.35));
    }
}
