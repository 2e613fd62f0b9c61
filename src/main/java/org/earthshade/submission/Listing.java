package org.earthshade.submission;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// One line of a list of submissions.
public record Listing(
        String id,
        String name,
        Instant createdAt,
        Status status,
        @Nullable Summary summary,
        @Nullable String error,
        @Nullable Publication publication) {}
