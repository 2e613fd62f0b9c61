package org.earthshade.submission;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/// This instance's share of the work, through db-scheduler.
@Singleton
final class Workers {
    /// Finds what other instances have queued; this one's own jobs wake it at once.
    private static final Duration POLL = Duration.ofSeconds(1);
    /// With `MISSED_HEARTBEATS`, a killed worker's job is taken up again within about 25 s.
    private static final Duration HEARTBEAT = Duration.ofSeconds(4);

    private static final int MISSED_HEARTBEATS = 4;
    private static final Duration RETRY_AFTER = Duration.ofSeconds(2);
    private static final Duration SHUTDOWN_WAIT = Duration.ofSeconds(10);
    private static final Duration SWEEP_EVERY = Duration.ofHours(1);

    private final DataSource database;
    private final JobSettings settings;
    private final JobRunner runner;
    private final Submissions submissions;
    private volatile @Nullable Scheduler scheduler;
    private volatile boolean stopping;

    Workers(DataSource database, JobSettings settings, JobRunner runner, Submissions submissions) {
        this.database = database;
        this.settings = settings;
        this.runner = runner;
        this.submissions = submissions;
    }

    void start(@Observes StartupEvent event, JobQueue queue, MeterRegistry metrics) {
        Gauge.builder("earthshade.jobs.unfinished", queue::unfinished)
                .description("Jobs queued or running, over all instances")
                .register(metrics);
        if (settings.workers() <= 0) return;
        var job = Tasks.oneTime(JobQueue.TASK)
                .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY_AFTER))
                .execute((instance, _) -> runner.run(instance.getId(), () -> stopping));
        var sweep = Tasks.recurring("retention", FixedDelay.of(SWEEP_EVERY))
                .execute((_, _) -> settings.retention()
                        .ifPresent(age -> submissions.deleteUnpublishedBefore(
                                Instant.now().minus(age))));
        Scheduler started = Scheduler.create(database, job)
                .startTasks(sweep)
                // The default name is the host's, which takes a DNS query.
                .schedulerName(new SchedulerName.Fixed(Ids.random()))
                .threads(settings.workers())
                .enablePriority()
                .pollUsingFetchAndLockOnExecute(0.5, 1)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(SHUTDOWN_WAIT)
                .build();
        started.start();
        scheduler = started;
    }

    void wake(@Observes(during = TransactionPhase.AFTER_SUCCESS) JobQueue.Queued event) {
        if (scheduler instanceof Scheduler running) running.triggerCheckForDueExecutions();
    }

    /// Running jobs go back to the queue, for another instance or the next start.
    void stop(@Observes ShutdownEvent event) {
        stopping = true;
        if (scheduler instanceof Scheduler running) running.stop();
    }
}
