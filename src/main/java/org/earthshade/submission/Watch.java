package org.earthshade.submission;

import java.time.Duration;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.earthshade.analysis.Progress;
import org.earthshade.input.InputException;

/// Follows a running job: records its progress now and then, and stops it when it must not go on.
final class Watch implements Progress {
    private static final long REPORT_EVERY_NANOS = Duration.ofMillis(250).toNanos();

    /// The job was cancelled, deleted or taken over.
    static final class Unwanted extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    static final class Interrupted extends RuntimeException {
        private static final long serialVersionUID = 1;

        Interrupted() {
            super("The server is stopping, so the job goes back to the queue.", null, false, false);
        }
    }

    private final Duration limit;
    private final LongSupplier clockNanos;
    private final BooleanSupplier stopping;
    private final BiPredicate<Stage, Double> report;
    private final long started;
    private long reported;

    /// @param report stores the progress, and says whether the job is still wanted
    Watch(Duration limit, LongSupplier clockNanos, BooleanSupplier stopping, BiPredicate<Stage, Double> report) {
        this.limit = limit;
        this.clockNanos = clockNanos;
        this.stopping = stopping;
        this.report = report;
        started = clockNanos.getAsLong();
        reported = started;
    }

    @Override
    public void update(Stage stage, double fraction) {
        if (stopping.getAsBoolean()) throw new Interrupted();
        long now = clockNanos.getAsLong();
        if (now - started > limit.toNanos()) {
            throw new InputException(("This took longer than the server's limit of %d s. Search a narrower range of "
                            + "periods, or use the command line, which has no limit.")
                    .formatted(limit.toSeconds()));
        }
        if (now - reported < REPORT_EVERY_NANOS) return;
        reported = now;
        if (!report.test(stage, fraction)) throw new Unwanted();
    }
}
