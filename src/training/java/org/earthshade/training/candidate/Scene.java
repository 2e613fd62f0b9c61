package org.earthshade.training.candidate;

import java.util.ArrayList;
import java.util.List;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.search.Events;
import org.earthshade.transit.Ephemeris;
import org.earthshade.vetting.Diagnostics;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// A light curve to train on, with every body that is known to be in it.
///
/// @param star as the pipeline is told it: often wrong, or unknown
/// @param fold of the real star behind it, or −1
record Scene(LightCurve curve, Star star, AnalysisOptions options, List<Body> bodies, int fold) {
    /// A signal is a body's if this much of it comes from that body's events.
    private static final double LEAST_SHARE = 0.7;

    /// @param kind null where even the catalogs do not know
    /// @param eclipses the primary, then any secondary
    /// @param reachDays how far from its predicted time an event may be found
    /// @param timed false where the epochs may be stale, so that the period alone has to match
    record Body(@Nullable Verdict kind, List<Ephemeris> eclipses, double reachDays, boolean timed) {}

    /// What each signal really is; null where that cannot be said.
    List<@Nullable Verdict> labels(List<Diagnostics> signals) {
        var labels = new ArrayList<@Nullable Verdict>();
        var claimed = new ArrayList<Body>();
        for (Diagnostics found : signals) {
            Body body =
                    bodies.stream().filter(b -> explains(b, found)).findFirst().orElse(null);
            if (body == null) {
                labels.add(Verdict.FALSE_ALARM);
            } else if (claimed.contains(body)) {
                // More of a body already found: a wrongly timed transit is still one, but a leftover is not.
                labels.add(found.signal().isPeriodic() ? Verdict.FALSE_ALARM : null);
            } else {
                labels.add(body.kind);
                if (found.signal().isPeriodic()) claimed.add(body);
            }
        }
        return labels;
    }

    private static boolean explains(Body body, Diagnostics found) {
        Ephemeris ephemeris = found.signal().ephemeris();
        if (!body.timed) {
            double ratio = ephemeris.periodDays() / body.eclipses.getFirst().periodDays();
            for (double multiple :
                    body.kind == Verdict.PLANET_CANDIDATE ? new double[] {1} : new double[] {1, 0.5, 2}) {
                if (Math.abs(ratio / multiple - 1) < 0.003) return true;
            }
        }
        Events events = new Events(found.subject().open())
                .gather(ephemeris, found.signal().durationDays());
        double inside = 0;
        double total = 0;
        int hits = 0;
        for (int i = 0; i < events.count(); i++) {
            double time = ephemeris.midTransitDays(events.cycle(i));
            total += events.weight(i);
            if (body.eclipses.stream().anyMatch(eclipse -> Math.abs(eclipse.offsetDays(time)) < body.reachDays)) {
                inside += events.weight(i);
                hits++;
            }
        }
        // One event may fall on a short-period body's transit by chance; it is that body's only if it is as long.
        boolean chance = hits < 3 && found.signal().durationDays() > 4 * body.reachDays;
        return inside > LEAST_SHARE * total && !chance;
    }
}
