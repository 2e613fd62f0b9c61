package org.earthshade.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.earthshade.search.PeriodRange;
import org.earthshade.vetting.Verdict;

/// What a reader of the result should know about its limits.
final class Warnings {
    private Warnings() {}

    static List<String> of(
            List<String> fromFiles, PeriodRange range, AnalysisOptions options, List<Candidate> candidates) {
        var warnings = new ArrayList<>(fromFiles);
        if (range.isEmpty()) {
            warnings.add(
                    "The data are too short or too scattered to fix a period, so only single transits were searched for.");
        } else if (options.maxPeriodDays() instanceof Double asked && asked > range.maxDays()) {
            warnings.add(format(
                    "Periods were searched up to %.4g days, the longest that could show two transits.",
                    range.maxDays()));
        }
        for (Candidate candidate : candidates) {
            if (candidate.verdict() == Verdict.FALSE_ALARM || !(candidate.periodDays() instanceof Double period)) {
                continue;
            }
            if (candidate.aliases().stream().anyMatch(Candidate.Alias::allowed)) {
                warnings.add(format(
                        "Gaps leave the %.5g-day period in doubt: its listed aliases fit about as well.", period));
            } else if (candidate.transits() == 2) {
                warnings.add(format("The %.5g-day signal rests on two transits, which could be two planets'.", period));
            }
            if (candidate.fit() != null && candidate.fit().timesWander()) {
                warnings.add(format(
                        "The transits of the %.5g-day signal come early and late, so its fold is smeared: it may be deeper and shorter than fitted.",
                        period));
            }
        }
        return warnings;
    }

    private static String format(String sentence, double value) {
        return String.format(Locale.ROOT, sentence, value);
    }
}
