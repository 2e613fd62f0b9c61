package org.earthshade.web.analysis;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Candidate;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.analysis.Report;
import org.earthshade.astro.Constants;
import org.earthshade.submission.Outcome;
import org.earthshade.submission.Snapshot;
import org.earthshade.vetting.Check;
import org.earthshade.vetting.Verdict;
import org.earthshade.web.site.Numbers;

/// Plain words for results, as properties in templates: `{report.headline}`.
@TemplateExtension
final class Words {
    private static final List<String> COUNTS =
            List.of("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine");
    private static final int MOST_PERIODS_LISTED = 4;
    private static final double TIME_STEPS_PER_DAY = 1e6;

    private Words() {}

    /// The result in one sentence.
    static String headline(Report report) {
        List<Candidate> planets = withVerdict(report, Verdict.PLANET_CANDIDATE);
        List<Candidate> binaries = withVerdict(report, Verdict.ECLIPSING_BINARY);
        if (planets.isEmpty()) {
            if (binaries.isEmpty()) return "No planet candidate was found.";
            return "This looks like an eclipsing binary, not a planet: the star dims " + often(binaries.getFirst())
                    + ".";
        }
        if (planets.size() == 1) return "A planet candidate crosses this star " + often(planets.getFirst()) + ".";
        String count =
                planets.size() <= COUNTS.size() ? COUNTS.get(planets.size() - 1) : String.valueOf(planets.size());
        List<String> periods = planets.stream()
                .map(Candidate::periodDays)
                .filter(Objects::nonNull)
                .sorted()
                .map(days -> Numbers.sig(days, days >= 100 ? 5 : 4))
                .toList();
        String opening = count + " planet candidates cross this star";
        if (periods.size() < planets.size()) return opening + ", not all with a known period.";
        if (periods.size() > MOST_PERIODS_LISTED) {
            return opening + ", with periods from " + periods.getFirst() + " to " + periods.getLast() + " days.";
        }
        return opening + ", every " + String.join(", ", periods.subList(0, periods.size() - 1)) + " and "
                + periods.getLast() + " days.";
    }

    static String title(Verdict verdict) {
        return switch (verdict) {
            case PLANET_CANDIDATE -> "Planet candidate";
            case ECLIPSING_BINARY -> "Eclipsing binary";
            case FALSE_ALARM -> "False alarm";
        };
    }

    static String tone(Verdict verdict) {
        return switch (verdict) {
            case PLANET_CANDIDATE -> "good";
            case ECLIPSING_BINARY -> "warn";
            case FALSE_ALARM -> "";
        };
    }

    static String title(Check.Outcome outcome) {
        return switch (outcome) {
            case PASS -> "Pass";
            case WARN -> "Warning";
            case UNTESTED -> "Untested";
        };
    }

    static String tone(Check.Outcome outcome) {
        return switch (outcome) {
            case PASS -> "good";
            case WARN -> "warn";
            case UNTESTED -> "";
        };
    }

    static String activity(Outcome<?> job) {
        if (!(job.stage() instanceof Stage stage)) return "Waiting for a free worker";
        return switch (stage) {
            case READING -> "Reading the light curve";
            case NOISE -> "Learning the star's noise";
            case SEARCH -> "Searching for transits";
            case VETTING -> "Vetting what was found";
            case FIT -> "Fitting the transits";
        };
    }

    static ReadChoices readChoices(Snapshot snapshot) {
        return ReadChoices.of(snapshot);
    }

    /// In the unit that an observer would plan with.
    static String error(NextTransit transit) {
        double days = transit.time().error();
        if (days >= 2) return Numbers.sig(days, 2) + " d";
        double hours = Constants.HOURS_PER_DAY * days;
        return hours >= 1.5 ? Numbers.sig(hours, 2) + " h" : Numbers.sig(Constants.MINUTES_PER_DAY * days, 2) + " min";
    }

    static long percentDone(Outcome<?> job) {
        return Math.round(100 * job.progress());
    }

    /// The masked stretches as `SearchForm` reads them.
    static String mask(AnalysisOptions options, long offsetDays) {
        return options.masked().stream()
                .map(range -> time(range.fromDays() - offsetDays) + " to " + time(range.toDays() - offsetDays))
                .collect(Collectors.joining("; "));
    }

    private static String time(double days) {
        return Numbers.plain(Math.rint(days * TIME_STEPS_PER_DAY) / TIME_STEPS_PER_DAY);
    }

    private static String often(Candidate candidate) {
        return candidate.periodDays() instanceof Double days
                ? "every " + Numbers.sig(days, days >= 100 ? 5 : 4) + " days"
                : "once in these data";
    }

    private static List<Candidate> withVerdict(Report report, Verdict verdict) {
        return report.candidates().stream()
                .filter(candidate -> candidate.verdict() == verdict)
                .toList();
    }
}
