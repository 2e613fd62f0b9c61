package org.earthshade.noise;

import org.earthshade.transit.Ephemeris;

/// The time around each of a signal's events.
public record Window(Ephemeris ephemeris, double widthDays) {
    public boolean contains(double timeDays) {
        return Math.abs(ephemeris.offsetDays(timeDays)) <= widthDays / 2;
    }
}
