package org.earthshade.submission;

import org.earthshade.analysis.Progress.Stage;
import org.jspecify.annotations.Nullable;

/// A job as it stands: `result` once it is done, `failure` once it has failed.
///
/// @param progress from 0 to 1
public record Outcome<T>(
        Status status,
        @Nullable Stage stage,
        double progress,
        @Nullable T result,
        @Nullable Failure failure) {}
