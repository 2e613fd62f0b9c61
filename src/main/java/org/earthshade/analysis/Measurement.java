package org.earthshade.analysis;

import java.util.List;
import org.earthshade.astro.Constants;
import org.earthshade.fit.TransitFit;
import org.earthshade.fit.TransitFitter;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Subset;
import org.earthshade.noise.Trend;
import org.earthshade.search.Events;
import org.earthshade.search.Outline;
import org.earthshade.search.Refiner;
import org.earthshade.search.Signal;
import org.earthshade.transit.Ephemeris;
import org.earthshade.vetting.CandidateNetwork.Odds;
import org.earthshade.vetting.Checks;
import org.earthshade.vetting.Diagnostics;
import org.earthshade.vetting.Subject;
import org.earthshade.vetting.Verdict;

/// Turns a vetted signal into a candidate: fitted, checked and, if it may be a planet, scored.
final class Measurement {
    /// A binary whose alternate dips differ by more than this was found at half its period.
    private static final double ODD_EVEN_SIGMAS = 5;

    private static final double FITTED_DURATIONS = 3;

    private Measurement() {}

    static Candidate of(Diagnostics diagnostics, Odds odds, Observation observation) {
        Subject subject = diagnostics.subject();
        Signal signal = odds.verdict() == Verdict.ECLIPSING_BINARY ? wholeOrbit(diagnostics) : diagnostics.signal();
        TransitFit fit = odds.verdict() == Verdict.FALSE_ALARM ? null : fit(subject, signal, observation);
        Ephemeris ephemeris = fit == null ? signal.ephemeris() : fit.ephemeris();
        Events events = new Events(subject.open()).gather(ephemeris, signal.durationDays());
        List<Candidate.Alias> aliases = new Refiner(subject.open(), subject.range())
                .aliases(signal).stream()
                        .map(a -> new Candidate.Alias(
                                a.signal().periodDays(), a.signal().snr(), a.allowed()))
                        .toList();
        return new Candidate(
                        ephemeris.isPeriodic() ? ephemeris.periodDays() : null,
                        ephemeris.midTransitDays(events.count() == 0 ? 0 : events.cycle(0)),
                        fit == null
                                ? subject.outline().durationDays() * Constants.HOURS_PER_DAY
                                : fit.durationHours().value(),
                        fit == null
                                ? subject.outline().depth() * Constants.PPM
                                : fit.depthPpm().value(),
                        signal.snr(),
                        odds.planet(),
                        odds.binary(),
                        odds.verdict(),
                        signal.events(),
                        aliases,
                        Checks.of(diagnostics, fit, observation),
                        fit,
                        null)
                .withStar(observation.star());
    }

    /// The signal at twice its period, on its deeper events, if those are another star's than the rest.
    private static Signal wholeOrbit(Diagnostics diagnostics) {
        Signal signal = diagnostics.signal();
        if (diagnostics.agreement().oddEvenSigmas() < ODD_EVEN_SIGMAS || signal.events() < 3) return signal;
        double epoch = signal.ephemeris().midTransitDays(diagnostics.agreement().oddIsDeeper() ? 1 : 0);
        return new Events(diagnostics.subject().open())
                .measure(new Ephemeris(epoch, 2 * signal.periodDays()), signal.durationDays());
    }

    private static TransitFit fit(Subject subject, Signal signal, Observation observation) {
        Trend trend = subject.trend();
        Outline outline = subject.outline();
        double[] time = trend.curve().timeDays();
        double reachDays = FITTED_DURATIONS * outline.durationDays();
        var near = new Subset(
                trend.curve(),
                i -> Math.abs(signal.ephemeris().offsetDays(time[i])) < reachDays
                        && trend.isClear(i, subject.others()));
        LightCurve cleaned = near.curve().withFlux(near.of(trend.cleanedFlux()));
        double redness = Math.max(1, subject.open().redness(signal.durationDays()));
        return TransitFitter.fit(
                cleaned, signal.ephemeris(), outline.durationDays(), outline.depth(), observation.star(), redness);
    }
}
