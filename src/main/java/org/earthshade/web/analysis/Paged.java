package org.earthshade.web.analysis;

import java.util.List;
import org.earthshade.submission.Listing;
import org.earthshade.submission.Results;
import org.jspecify.annotations.Nullable;

/// One page of a list, with the numbers of its neighbours.
record Paged(List<Listing> entries, int page) {
    public @Nullable Integer newer() {
        return page > 1 ? page - 1 : null;
    }

    public @Nullable Integer older() {
        return entries.size() == Results.PAGE_SIZE ? page + 1 : null;
    }
}
