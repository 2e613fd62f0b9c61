package org.earthshade.vetting;

import org.earthshade.astro.Constants;
import org.earthshade.astro.Star;
import org.earthshade.search.Events;
import org.earthshade.search.FoldScan;
import org.earthshade.search.Signal;
import org.earthshade.transit.Orbits;
import org.jspecify.annotations.Nullable;

/// Everything that vetting measures about one signal. The network and the checks that people read both start here.
public record Diagnostics(
        Subject subject, Star star, Agreement agreement, FoldScan fold, Surroundings surroundings, Views views) {

    public static Diagnostics of(Subject subject, Star star) {
        Signal signal = subject.signal();
        var events = new Events(subject.open());
        events.measure(signal.ephemeris(), signal.durationDays());
        return new Diagnostics(
                subject,
                star,
                Agreement.of(events),
                FoldScan.of(subject.sides(), signal),
                Surroundings.of(subject, events),
                Views.of(subject));
    }

    public Signal signal() {
        return subject.signal();
    }

    /// The least radius that gives this depth, or null if the star's is unknown.
    @Nullable
    Double radiusEarths() {
        Double radius = star.radiusSuns();
        return radius == null
                ? null
                : Math.sqrt(Math.max(0, subject.outline().depth())) * radius * Constants.SUN_RADIUS_EARTHS;
    }

    /// The duration over that of a central transit of this star, or of the Sun if its density is unknown.
    double durationRatio() {
        Double density = star.densitySuns();
        return subject.outline().durationDays()
                / Orbits.centralDurationDays(periodOrLeastDays(), density == null ? 1 : density);
    }

    /// For a lone transit, about the shortest period that would have shown no second one.
    double periodOrLeastDays() {
        return signal().isPeriodic()
                ? signal().periodDays()
                : Math.max(1, subject.quiet().coveredDays());
    }
}
