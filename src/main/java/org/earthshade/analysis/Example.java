package org.earthshade.analysis;

import java.util.function.Function;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.Observation;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;

/// Simulated stars to try the product on. None is real.
public enum Example {
    TEMPERATE_EARTH(
            "A temperate Earth",
            "A red dwarf with two small planets, one in the habitable zone, over three TESS sectors.",
            Star.of(0.25, 0.23, 3200.0),
            Schedule.tess(3, 10),
            canvas -> canvas.whiteNoise(600e-6)
                    .wave(31, 60, 2e-3, 6e-4)
                    .decay(19.2, 0.012, 0.02)
                    .decay(49.3, 0.03, 0.03)
                    .eclipse(Eclipse.planet(new Ephemeris(2.2, 3.7312), Eclipse.radiusRatio(1.3, 0.25), 0.2, 14.7))
                    .eclipse(Eclipse.planet(new Ephemeris(7.6, 17.418), Eclipse.radiusRatio(1.05, 0.25), 0.3, 14.7))),
    HOT_JUPITER(
            "A hot Jupiter",
            "A giant planet on a three-day orbit round a Sun-like star, in one TESS sector.",
            Star.of(1.1, 1.05, 5900.0),
            Schedule.tess(1, 2),
            canvas -> canvas.whiteNoise(900e-6)
                    .wave(12, 25, 8e-4, 3e-4)
                    .eclipse(Eclipse.planet(new Ephemeris(1.3, 3.2146), Eclipse.radiusRatio(13, 1.1), 0.4, 0.79))),
    ECLIPSING_BINARY(
            "An eclipsing binary",
            "Two stars that hide each other in turn: the commonest impostor.",
            Star.of(1.2, 1.15, 6100.0),
            Schedule.tess(1, 2),
            canvas -> canvas.whiteNoise(700e-6)
                    .wave(4.1, 20, 1.5e-3, 5e-4)
                    .eclipse(Eclipse.planet(new Ephemeris(0.9, 4.1873), 0.5, 1.15, 1))
                    .eclipse(new Eclipse(
                            new Ephemeris(0.9 + 4.1873 / 2, 4.1873),
                            Eclipse.planet(new Ephemeris(0, 4.1873), 0.5, 1.15, 1)
                                    .shape(),
                            0.25))),
    SPOTTED_STAR(
            "A spotted star with no planet",
            "Spots, flares and granulation over a K2 campaign, and nothing in transit.",
            Star.of(0.8, 0.85, 5100.0),
            Schedule.k2(),
            canvas -> canvas.whiteNoise(120e-6)
                    .granulation(40e-6, 0.05)
                    .wave(6.3, 30, 8e-3, 3e-3, 5e-4)
                    .decay(22.4, 4e-3, 0.04)
                    .decay(61.8, 9e-3, 0.05));

    private final String title;
    private final String description;
    private final Star star;
    private final Schedule schedule;
    private final Function<Canvas, Canvas> painter;

    Example(String title, String description, Star star, Schedule schedule, Function<Canvas, Canvas> painter) {
        this.title = title;
        this.description = description;
        this.star = star;
        this.schedule = schedule;
        this.painter = painter;
    }

    public String title() {
        return title;
    }

    public String description() {
        return description;
    }

    public Observation observation() {
        var canvas = new Canvas(schedule.blank(0), new Draws(title.hashCode()));
        return Observation.of(painter.apply(canvas).curve(), star);
    }
}
