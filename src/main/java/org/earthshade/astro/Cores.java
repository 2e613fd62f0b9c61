package org.earthshade.astro;

import java.util.List;
import java.util.function.Function;

/// Whether one star's work is spread over the cores. The results are the same either way.
public enum Cores {
    ONE,
    /// Those of the fork-join pool that the caller runs in, or else of the common pool.
    ALL;

    public <T, R> List<R> map(List<T> items, Function<? super T, R> work) {
        return (this == ALL ? items.parallelStream() : items.stream()).map(work).toList();
    }
}
