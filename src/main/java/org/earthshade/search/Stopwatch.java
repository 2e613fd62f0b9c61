package org.earthshade.search;

import java.util.function.Supplier;

/// Adds up the time of one stage, which may take many turns.
public final class Stopwatch {
    private long nanos;

    public <T> T time(Supplier<T> work) {
        long start = System.nanoTime();
        try {
            return work.get();
        } finally {
            nanos += System.nanoTime() - start;
        }
    }

    /// To the nearest hundredth.
    public double milliseconds() {
        return Math.round(nanos / 1e4) / 100.0;
    }
}
