package org.earthshade.training.candidate;

import org.earthshade.lightcurve.LightCurve;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Schedule;

/// A simulated star with no transits, but with whatever else makes stars and cameras look as if they had some.
final class RandomStar {
    private final Draws draws;
    private final LightCurve blank;
    private final Canvas canvas;
    private final double white;
    private final double start;
    private final double span;

    private RandomStar(Draws draws) {
        this.draws = draws;
        blank = schedule().blank(0);
        canvas = new Canvas(blank, draws);
        white = draws.logUniform(25e-6, 2500e-6)
                * Math.sqrt(0.02 / blank.segments().getFirst().cadenceDays());
        start = blank.timeDays()[0];
        span = blank.spanDays();
    }

    static LightCurve draw(Draws draws) {
        var star = new RandomStar(draws);
        star.canvas.whiteNoise(star.white);
        if (star.isGroundBased()) return star.addAirmass().curve();
        star.addSurface();
        star.addPulsation();
        star.addEvents();
        star.addInstrument();
        return star.canvas.curve();
    }

    private Schedule schedule() {
        double pick = draws.uniform(0, 1);
        if (pick < 0.06) {
            // A few nights on the ground.
            double apartDays = 1 + draws.below(12);
            return new Schedule(
                    draws.uniform(1, 4), 1 + draws.below(3), apartDays, 1, apartDays - draws.uniform(0.15, 0.4));
        }
        if (pick < 0.085) return groundSurvey();
        if (pick < 0.105) return new Schedule(Schedule.KEPLER_CADENCE_MINUTES, 1, draws.uniform(5, 35), 1, 0.1);
        if (pick < 0.25) return Schedule.tess(draws.chance(0.8) ? 1 : 2, 6);
        if (pick < 0.40) return Schedule.tess(1 + draws.below(2), 10);
        if (pick < 0.62) return Schedule.tess(1 + draws.below(draws.chance(0.7) ? 1 : 5), 30);
        if (pick < 0.82) return Schedule.k2();
        return Schedule.kepler(pick < 0.94 ? 1 : pick < 0.99 ? 2 + draws.below(3) : 6 + draws.below(10));
    }

    private Schedule groundSurvey() {
        int nights = 25 + draws.below(50);
        return new Schedule(draws.uniform(8, 30), 1, nights, nights, 1 - draws.logUniform(0.03, 0.2));
    }

    private boolean isGroundBased() {
        return blank.segments().getFirst().cadenceDays() < 0.003;
    }

    private Canvas addAirmass() {
        canvas.granulation(white * draws.logUniform(0.1, 0.7), draws.logUniform(0.005, 0.1));
        for (var night : blank.segments()) {
            double curvature = white * draws.gaussian() * draws.logUniform(1, 120);
            double zenith = draws.uniform(0, 0.3);
            canvas.add(
                    blank.timeDays()[night.from()],
                    blank.timeDays()[night.to() - 1] + 0.01,
                    days -> curvature * Math.pow(days - zenith, 2));
        }
        return canvas;
    }

    private void addSurface() {
        if (draws.chance(0.7)) canvas.granulation(white * draws.logUniform(0.05, 1.5), draws.logUniform(0.005, 0.5));
        if (draws.chance(0.07)) canvas.granulation(white * draws.logUniform(1, 20), draws.logUniform(0.02, 1));
        if (draws.chance(0.6)) {
            double period = draws.logUniform(0.2, 35);
            double amplitude = draws.logUniform(1e-4, 0.03);
            double fade = draws.logUniform(0.05, 0.5);
            double[] harmonics = new double[2 + draws.below(3)];
            for (int h = 0; h < harmonics.length; h++) harmonics[h] = amplitude * Math.pow(fade, h);
            canvas.wave(period, period * draws.logUniform(1.5, 60), harmonics);
        }
    }

    private void addPulsation() {
        if (draws.chance(0.13)) {
            // δ Scuti or γ Doradus.
            double period = draws.chance(0.5) ? draws.logUniform(0.03, 0.2) : draws.logUniform(0.3, 3);
            double amplitude = draws.logUniform(1e-4, 0.02);
            for (int modes = 2 + draws.below(14); modes > 0; modes--) {
                canvas.wave(
                        period * draws.factor(0.3), Double.POSITIVE_INFINITY, amplitude * draws.logUniform(0.02, 1));
            }
        } else if (draws.chance(0.05)) {
            // The sawtooth of an RR Lyrae star or a Cepheid: every harmonic, in step.
            double period = draws.logUniform(0.25, 8);
            double amplitude = draws.logUniform(1e-3, 0.2);
            double fade = draws.uniform(0.3, 0.8);
            double lean = draws.uniform(-0.7, 0.7);
            canvas.add(start, start + span + 1, days -> {
                double angle = 2 * Math.PI * days / period;
                double lag = Math.atan2(fade * Math.sin(angle), 1 - fade * Math.cos(angle));
                return amplitude * (lag - lean * Math.log(1 + fade * fade - 2 * fade * Math.cos(angle)) / 2);
            });
        } else if (draws.chance(0.06)) {
            // A giant's oscillations.
            double period = draws.logUniform(0.06, 1);
            canvas.wave(period, 4 * period, white * draws.logUniform(0.5, 8));
        }
    }

    private void addEvents() {
        if (draws.chance(0.2)) {
            for (int n = count(0.02, 2); n > 0; n--) {
                canvas.decay(
                        anyTime(), white * draws.logUniform(1, 10) * draws.factor(1.2), draws.logUniform(0.004, 0.08));
            }
        }
        if (draws.chance(0.08)) {
            // Dust, or a systematic that nobody understands: lopsided dips of any length.
            double size = white * draws.logUniform(1, 60);
            for (int n = count(0.02, 0.4); n > 0; n--) {
                double fall = draws.logUniform(0.03, 0.8);
                double rise = fall * draws.factor(0.9);
                double depth = Math.min(0.3, size * draws.factor(0.8)) * (draws.chance(0.75) ? -1 : 1);
                double from = anyTime();
                canvas.add(
                        from,
                        from + 6 * (fall + rise),
                        days -> 2 * depth / (Math.exp(6 - days / fall) + Math.exp((days - 6 * fall) / rise)));
            }
        }
    }

    private void addInstrument() {
        double[] time = blank.timeDays();
        if (draws.chance(0.4)) {
            for (int n = count(0.005, 0.1); n > 0; n--) {
                canvas.decay(
                        anyTime(),
                        (draws.chance(0.75) ? -1 : 1) * white * draws.logUniform(1, 25),
                        draws.logUniform(0.02, 2));
            }
        }
        if (draws.chance(0.3)) {
            for (int n = count(0.02, 1); n > 0; n--) {
                canvas.decay(time[draws.below(time.length)], draws.sign() * white * draws.logUniform(3, 15), 1e-3);
            }
        }
        if (draws.chance(0.55)) addGapEffects(time);
        if (draws.chance(0.1)) {
            // Thrusters or wheels, which fire nearly on time.
            boolean roll = draws.chance(0.6);
            double period = roll ? 0.2452 : draws.uniform(2, 6);
            double size = white * draws.logUniform(0.5, 15);
            for (double at = start; at < start + span; at += period) {
                double amplitude = size * (0.6 + 0.5 * Math.sin(at / 9) + 0.4 * draws.gaussian());
                if (roll) canvas.add(at, at + period, days -> -amplitude * days * days / (period * period));
                else canvas.decay(at + 0.02 * draws.gaussian(), -amplitude, 0.03);
            }
        }
    }

    /// Thermal ramps after a gap, and scattered light before one.
    private void addGapEffects(double[] time) {
        double size = white * draws.logUniform(0.5, 12);
        for (int i = 0; i < time.length; i++) {
            if (i > 0 && time[i] - time[i - 1] < 0.3) continue;
            canvas.decay(time[i], size * draws.gaussian(), draws.logUniform(0.03, 0.6));
            if (i == 0 || draws.chance(0.5)) continue;
            double days = draws.logUniform(0.2, 2);
            double amplitude = size * draws.gaussian();
            double wobbles = draws.uniform(0, 25);
            canvas.add(
                    time[i - 1] - days,
                    time[i - 1] + 0.1,
                    d -> amplitude * Math.pow(d / days, 3) * Math.cos(wobbles * d / days));
            canvas.noise(time[i - 1] - days, time[i - 1] + 0.1, white * draws.logUniform(0.3, 3));
        }
    }

    private int count(double leastPerDay, double mostPerDay) {
        return (int) (span * draws.logUniform(leastPerDay, mostPerDay) + draws.uniform(0, 1));
    }

    private double anyTime() {
        return start + draws.uniform(0, span);
    }
}
