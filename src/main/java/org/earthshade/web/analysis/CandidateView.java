package org.earthshade.web.analysis;

import org.earthshade.analysis.Candidate;
import org.earthshade.analysis.Planet;
import org.earthshade.astro.Measured;
import org.earthshade.fit.TransitFit;
import org.earthshade.habitability.Zone;
import org.earthshade.vetting.Check;
import org.earthshade.vetting.Verdict;
import org.earthshade.web.analysis.Documents.FollowUp;
import org.earthshade.web.site.Numbers;
import org.jspecify.annotations.Nullable;

/// A candidate, in the words and figures of the pages.
///
/// @param number its place in the report, from 1
/// @param falseAlarmProbability null until it has been measured
record CandidateView(
        int number,
        Candidate candidate,
        FollowUp followUp,
        @Nullable Double falseAlarmProbability) {

    public boolean isPlanet() {
        return candidate.verdict() == Verdict.PLANET_CANDIDATE;
    }

    public @Nullable TransitFit fit() {
        return candidate.fit();
    }

    public @Nullable Planet planet() {
        return candidate.planet();
    }

    public String period() {
        if (fit() instanceof TransitFit fit && fit.periodDays() != null) return Numbers.measured(fit.periodDays());
        return Numbers.sig(candidate.periodDays(), 6);
    }

    public String epoch() {
        return fit() instanceof TransitFit fit ? Numbers.measured(fit.epoch()) : Numbers.fixed(candidate.epoch(), 3);
    }

    public String depth() {
        return fit() instanceof TransitFit fit
                ? Numbers.measured(fit.depthPpm())
                : Numbers.rough(candidate.depthPpm(), 2);
    }

    public String duration() {
        return fit() instanceof TransitFit fit
                ? Numbers.measured(fit.durationHours())
                : Numbers.sig(candidate.durationHours(), 2);
    }

    public @Nullable Double radiusEarths() {
        return planet() instanceof Planet planet && planet.radiusEarths() instanceof Measured radius
                ? radius.value()
                : null;
    }

    public @Nullable Double fluxEarths() {
        return planet() instanceof Planet planet && planet.fluxEarths() instanceof Measured flux ? flux.value() : null;
    }

    public @Nullable Double cdhs() {
        return planet() instanceof Planet planet ? planet.habitability().cdhsCrs() : null;
    }

    public @Nullable Double temperatureK() {
        return planet() instanceof Planet planet ? planet.habitability().surfaceTemperatureK() : null;
    }

    public @Nullable Zone zone() {
        return planet() instanceof Planet planet ? planet.habitability().zone() : null;
    }

    public @Nullable Boolean member() {
        return planet() instanceof Planet planet ? planet.habitability().earthLeague() : null;
    }

    public int warnings() {
        return (int) candidate.checks().stream()
                .filter(check -> check.outcome() == Check.Outcome.WARN)
                .count();
    }

    public boolean hasAllowedAlias() {
        return candidate.aliases().stream().anyMatch(Candidate.Alias::allowed);
    }
}
