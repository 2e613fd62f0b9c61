package org.earthshade.cli;

import java.util.List;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.astro.Star;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// The options that steer a search.
final class SearchOptionsMixin {
    @Option(names = "--min-period", paramLabel = "DAYS", description = "The shortest period to search; 0.2 by default.")
    @Nullable
    Double minPeriodDays;

    @Option(
            names = "--max-period",
            paramLabel = "DAYS",
            description = "The longest; by default, the longest that can show two transits.")
    @Nullable
    Double maxPeriodDays;

    @Option(
            names = "--max-candidates",
            paramLabel = "N",
            description = "Stop after this many signals; ${DEFAULT-VALUE} by default.")
    int maxCandidates = AnalysisOptions.DEFAULT_MAX_CANDIDATES;

    @Option(names = "--star-radius", paramLabel = "SUNS", description = "In place of the files' own value.")
    @Nullable
    Double starRadiusSuns;

    @Option(names = "--star-mass", paramLabel = "SUNS", description = "Likewise.")
    @Nullable
    Double starMassSuns;

    @Option(names = "--star-teff", paramLabel = "K", description = "Likewise.")
    @Nullable
    Double starTeffK;

    AnalysisOptions toAnalysisOptions() {
        return new AnalysisOptions(
                minPeriodDays,
                maxPeriodDays,
                maxCandidates,
                Star.of(starRadiusSuns, starMassSuns, starTeffK),
                List.of());
    }
}
