package org.earthshade.submission;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.analysis.Candidate;
import org.earthshade.analysis.Planet;
import org.earthshade.analysis.Report;
import org.earthshade.astro.Measured;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// The little of a report that a list of many stars shows.
public record Summary(@Nullable String target, boolean simulated, double transitProbability, List<Signal> signals) {

    /// @param number the candidate's place in the report, from 1
    public record Signal(
            int number,
            Verdict verdict,
            double planetProbability,
            @Nullable Double periodDays,
            double depthPpm,
            double snr,
            @Nullable Double radiusEarths,
            @Nullable Double fluxEarths,
            @Nullable Double leagueProbability) {

        static Signal of(int number, Candidate candidate) {
            Planet planet = candidate.planet();
            return new Signal(
                    number,
                    candidate.verdict(),
                    candidate.planetProbability(),
                    candidate.periodDays(),
                    candidate.depthPpm(),
                    candidate.snr(),
                    planet != null && planet.radiusEarths() instanceof Measured radius ? radius.value() : null,
                    planet != null && planet.fluxEarths() instanceof Measured flux ? flux.value() : null,
                    planet == null ? null : planet.leagueProbability());
        }
    }

    static Summary of(Report report, Request request) {
        List<Candidate> all = report.candidates();
        return new Summary(
                report.target().id(),
                request.example() != null,
                report.transitProbability(),
                IntStream.range(0, all.size())
                        .mapToObj(i -> Signal.of(i + 1, all.get(i)))
                        .toList());
    }

    public List<Signal> planets() {
        return signals.stream()
                .filter(signal -> signal.verdict() == Verdict.PLANET_CANDIDATE)
                .toList();
    }

    /// The signal most likely to be a planet.
    public @Nullable Signal best() {
        return signals.stream()
                .max(Comparator.comparingDouble(Signal::planetProbability))
                .orElse(null);
    }
}
