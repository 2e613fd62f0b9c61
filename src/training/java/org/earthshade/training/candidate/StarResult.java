package org.earthshade.training.candidate;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Candidate;
import org.earthshade.analysis.Pipeline;
import org.earthshade.analysis.Progress;
import org.earthshade.astro.Constants;
import org.earthshade.training.candidate.KnownStar.Known;
import org.earthshade.transit.Ephemeris;
import org.earthshade.vetting.Verdict;

/// A real star's candidates, set against what is known of it.
record StarResult(KnownStar star, List<Candidate> candidates, Optional<String> failure) {

    /// A known signal and the candidate, if any, that has its period.
    record Match(String folder, Known known, Optional<Candidate> found) {
        boolean is(Verdict verdict) {
            return found.filter(candidate -> candidate.verdict() == verdict).isPresent();
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%s, %s (%.4f d, SNR %.0f, %.0f transits): %s",
                    folder,
                    known.name(),
                    known.periodDays(),
                    known.snr(),
                    known.transits(),
                    found.map(StarResult::describe).orElse("not listed"));
        }
    }

    static StarResult of(KnownStar star, Pipeline pipeline) {
        try {
            var report = pipeline.analyse(star.folder(), star.read(), AnalysisOptions.DEFAULTS, Progress.NONE)
                    .report();
            return new StarResult(star, report.candidates(), Optional.empty());
        } catch (RuntimeException e) {
            return new StarResult(star, List.of(), Optional.of(star.folder() + ": " + e));
        }
    }

    List<Match> matches() {
        return star.signals().stream()
                .map(known -> new Match(
                        star.folder(),
                        known,
                        candidates.stream().filter(c -> hasPeriod(c, known)).findFirst()))
                .toList();
    }

    /// The planet candidates that have no known signal's period or, if lone, time.
    List<String> invented() {
        return candidates.stream()
                .filter(candidate -> candidate.verdict() == Verdict.PLANET_CANDIDATE)
                .filter(candidate -> star.signals().stream()
                        .noneMatch(known -> hasPeriod(candidate, known) || isTransitOf(candidate, known)))
                .map(candidate -> star.folder() + ": " + describe(candidate))
                .toList();
    }

    private static boolean hasPeriod(Candidate candidate, Known known) {
        return candidate.periodDays() instanceof Double days && known.matchesPeriod(days);
    }

    private static boolean isTransitOf(Candidate candidate, Known known) {
        double offsetDays = new Ephemeris(known.epochBjd(), known.periodDays()).offsetDays(candidate.epoch());
        return candidate.periodDays() == null
                && Math.abs(offsetDays) < candidate.durationHours() / Constants.HOURS_PER_DAY;
    }

    private static String describe(Candidate candidate) {
        return String.format(
                Locale.ROOT,
                "%s (planet %.2f, binary %.2f), %s, %.1f h, %.0f ppm, SNR %.1f, %d transits",
                candidate.verdict().label(),
                candidate.planetProbability(),
                candidate.binaryProbability(),
                candidate.periodDays() instanceof Double days
                        ? String.format(Locale.ROOT, "%.4f d", days)
                        : String.format(Locale.ROOT, "lone at %.2f", candidate.epoch()),
                candidate.durationHours(),
                candidate.depthPpm(),
                candidate.snr(),
                candidate.transits());
    }
}
