package org.earthshade.submission;

import java.util.List;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.archive.mast.MastSelection;
import org.earthshade.lightcurve.ReadOptions;
import org.jspecify.annotations.Nullable;

/// What a submission asks for.
///
/// @param files the names of its stored files
/// @param example the name of the simulated example that stands in for files
/// @param archive where the files come from; the first search downloads and stores them
public record Request(
        List<String> files,
        @Nullable String example,
        @Nullable MastSelection archive,
        ReadOptions read,
        AnalysisOptions options) {

    Request with(ReadOptions otherRead, AnalysisOptions otherOptions) {
        return new Request(files, example, archive, otherRead, otherOptions);
    }

    Request withFiles(List<String> names) {
        return new Request(names, example, archive, read, options);
    }

    /// The archive's star ranks below the user's values and above the files' headers.
    AnalysisOptions optionsToApply() {
        if (archive == null) return options;
        return new AnalysisOptions(
                options.minPeriodDays(),
                options.maxPeriodDays(),
                options.maxCandidates(),
                options.star().orElse(archive.star()),
                options.masked());
    }
}
