package org.earthshade.submission;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// A result's entry in the public catalog.
///
/// @param id opens the result as the private id does, but only while it is published
/// @param hidden by the operator
public record Publication(
        String id,
        Instant publishedAt,
        @Nullable String author,
        @Nullable String note,
        boolean hidden) {}
