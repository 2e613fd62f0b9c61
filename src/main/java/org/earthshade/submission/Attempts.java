package org.earthshade.submission;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.earthshade.analysis.Analysis;
import org.earthshade.analysis.Progress.Stage;

/// A worker's dealings with the database. Each try at a job has a number, and only the latest may write: a worker
/// that was taken for dead, or whose job was cancelled, can store nothing.
@ApplicationScoped
@Transactional
class Attempts {
    record Attempt(String jobId, int number, Work kind, Snapshot submission) {}

    private static final String CURRENT = "id = ?1 and tries = ?2 and status = RUNNING";

    private final SubmissionTable table;
    private final JobQueue queue;
    private final Chunks chunks;
    private final JobSettings settings;

    Attempts(SubmissionTable table, JobQueue queue, Chunks chunks, JobSettings settings) {
        this.table = table;
        this.queue = queue;
        this.chunks = chunks;
        this.settings = settings;
    }

    /// Empty if nothing is left to do. The try is counted before it starts, so one that kills the process counts too.
    Optional<Attempt> begin(String jobId) {
        Submission submission = queue
                .getEntityManager()
                .createQuery("select submissionId from Job where id = :id", String.class)
                .setParameter("id", jobId)
                .getResultList()
                .stream()
                .findAny()
                .flatMap(table::lock)
                .orElse(null);
        Job job = queue.findById(jobId);
        if (submission == null || job == null || job.status.isFinished()) return Optional.empty();
        if (job.tries >= settings.tries()) {
            job.finish(Failure.of(
                    "The analysis broke off each of the %d times that it was tried. The server's log has the details."
                            .formatted(job.tries)));
            return Optional.empty();
        }
        job.status = Status.RUNNING;
        job.stage = Stage.READING;
        job.fraction = 0;
        job.tries++;
        return Optional.of(new Attempt(jobId, job.tries, job.kind, table.ownersSnapshot(submission)));
    }

    /// Whether the attempt is still wanted.
    boolean report(Attempt attempt, Stage stage, double fraction) {
        return queue.update(
                        "stage = ?3, fraction = ?4 where " + CURRENT, attempt.jobId, attempt.number, stage, fraction)
                > 0;
    }

    /// Puts the job back without counting the try, as when the server is stopped in good order.
    void release(Attempt attempt) {
        queue.update(
                "status = QUEUED, stage = null, fraction = 0, tries = tries - 1 where " + CURRENT,
                attempt.jobId,
                attempt.number);
    }

    /// Stores the files that were downloaded for a search, so that nothing asks the archive for them again.
    void keep(Attempt attempt, List<Path> files) {
        Submission submission = table.lock(attempt.submission.id()).orElse(null);
        if (submission == null || queue.count(CURRENT, attempt.jobId, attempt.number) == 0) throw new Watch.Unwanted();
        chunks.writeFiles(submission.id, files);
        submission.request = Stored.write(submission
                .request()
                .withFiles(files.stream()
                        .map(file -> file.getFileName().toString())
                        .toList()));
    }

    /// @param outcome an `Analysis`, a study's result, or a `Failure`
    void finish(Attempt attempt, Object outcome) {
        Submission submission = table.lock(attempt.submission.id()).orElse(null);
        Job job = queue.find(CURRENT, attempt.jobId, attempt.number).firstResult();
        if (submission == null || job == null) return;
        if (outcome instanceof Analysis analysis) {
            chunks.write(submission.id, Chunks.SERIES, Series.of(analysis)::write);
            submission.summarise(analysis.report());
            job.finish(analysis.report());
        } else {
            job.finish(outcome);
        }
    }
}
