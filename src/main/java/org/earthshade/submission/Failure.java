package org.earthshade.submission;

import java.util.Objects;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.AmbiguousFileException;
import org.earthshade.lightcurve.AmbiguousFileException.Preview;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.jspecify.annotations.Nullable;

/// Why a job has no result.
///
/// @param question with `preview`, for a file that can be read once the user has answered it
public record Failure(
        String message,
        boolean cancelled,
        @Nullable Question question,
        @Nullable Preview preview) {
    static final Failure CANCELLED = new Failure("It was cancelled.", true, null, null);

    static Failure of(String message) {
        return new Failure(message, false, null, null);
    }

    static Failure of(InputException cause) {
        return cause instanceof AmbiguousFileException unclear
                ? new Failure(unclear.problem(), false, unclear.question(), unclear.preview())
                : of(Objects.toString(cause.getMessage()));
    }
}
