package org.earthshade.cli.survey;

import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/// Progress in whole lines, which suit a log as well as a terminal.
final class Tally {
    private static final long EVERY_NANOS = Duration.ofSeconds(5).toNanos();

    private final int stars;
    private final int earlier;
    private final LongSupplier nanos;
    private final Consumer<String> out;
    private final long startNanos;
    private long shownNanos;
    private int done;
    private int failed;

    /// @param earlier how many of the stars have a result from an earlier run
    Tally(int stars, int earlier, LongSupplier nanos, Consumer<String> out) {
        this.stars = stars;
        this.earlier = earlier;
        this.nanos = nanos;
        this.out = out;
        this.startNanos = nanos.getAsLong();
        this.shownNanos = startNanos;
        this.done = earlier;
        out.accept(counts() + ".");
    }

    void count(boolean failure) {
        done++;
        if (failure) failed++;
        long now = nanos.getAsLong();
        if (done == stars) {
            out.accept(counts() + ".");
        } else if (now - shownNanos >= EVERY_NANOS) {
            shownNanos = now;
            Duration left =
                    Duration.ofNanos(now - startNanos).dividedBy(done - earlier).multipliedBy(stars - done);
            out.accept(String.format(
                    Locale.ROOT,
                    "%s; about %d:%02d:%02d left.",
                    counts(),
                    left.toHours(),
                    left.toMinutesPart(),
                    left.toSecondsPart()));
        }
    }

    boolean allFailed() {
        return stars > 0 && failed == stars;
    }

    private String counts() {
        return String.format(Locale.ROOT, "%,d of %,d stars done, %,d failed", done, stars, failed);
    }
}
