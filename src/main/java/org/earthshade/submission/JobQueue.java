package org.earthshade.submission;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Optional;
import javax.sql.DataSource;

/// Hands jobs to db-scheduler, in the caller's transaction.
@ApplicationScoped
class JobQueue implements PanacheRepositoryBase<Job, String> {
    static final TaskDescriptor<Void> TASK = TaskDescriptor.of("job");
    /// Somebody is watching a single search; a batch or a study is known to take a while.
    static final int URGENT = 90;
    static final int PATIENT = 10;

    record Queued() {}

    private final SchedulerClient scheduler;
    private final JobSettings settings;
    private final Event<Queued> queued;

    JobQueue(DataSource database, JobSettings settings, Event<Queued> queued) {
        this.scheduler =
                SchedulerClient.Builder.create(database).enablePriority().build();
        this.settings = settings;
        this.queued = queued;
    }

    @Transactional
    long unfinished() {
        return count("status in (?1, ?2)", Status.QUEUED, Status.RUNNING);
    }

    void requireRoom(int jobs) {
        if (unfinished() + jobs > settings.queueCapacity()) {
            throw new Refusal(Refusal.Reason.QUEUE_FULL, "The queue is full, so this was not accepted.");
        }
    }

    /// Replaces any earlier job of the kind; a worker still on that one finds it gone, and stops.
    void add(Submission submission, Work kind, int priority) {
        remove(submission, kind);
        var job = new Job(submission.id, kind);
        persist(job);
        scheduler.scheduleIfNotExists(TASK.instance(job.id).priority(priority).scheduledTo(Instant.now()));
        queued.fire(new Queued());
    }

    void remove(Submission submission, Work kind) {
        delete("submissionId = ?1 and kind = ?2", submission.id, kind);
    }

    Optional<Job> of(Submission submission, Work kind) {
        return find("submissionId = ?1 and kind = ?2", submission.id, kind).firstResultOptional();
    }
}
