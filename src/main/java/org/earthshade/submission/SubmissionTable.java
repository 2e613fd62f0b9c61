package org.earthshade.submission;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Optional;
import org.earthshade.analysis.FalseAlarms;
import org.earthshade.analysis.Report;
import org.earthshade.analysis.SensitivityMap;
import org.jspecify.annotations.Nullable;

/// Finds submissions, and decides who may see or change one. Every call needs a transaction.
@ApplicationScoped
class SubmissionTable implements PanacheRepositoryBase<Submission, String> {
    private final JobQueue queue;

    SubmissionTable(JobQueue queue) {
        this.queue = queue;
    }

    /// By its private id, or by its public one while that is on show.
    Submission visible(String id) {
        return findByIdOptional(Ids.require(id))
                .or(() -> find("publicId = ?1 and not hidden", id).firstResultOptional())
                .orElseThrow(Refusal::notFound);
    }

    /// Locked until the transaction ends.
    Submission owned(String id, @Nullable Owner visitor) {
        Optional<Submission> found = lock(Ids.require(id));
        if (found.isPresent() && found.get().isOwnedBy(visitor)) return found.get();
        visible(id);
        throw new Refusal(
                Refusal.Reason.NOT_OWNER,
                "Only the owner can do that, at the private link and with the owner key. A link alone lets you look.");
    }

    /// An update is the row lock that H2 and PostgreSQL spell alike.
    Optional<Submission> lock(String id) {
        return update("hidden = hidden where id = ?1", id) == 0 ? Optional.empty() : findByIdOptional(id);
    }

    Snapshot snapshot(Submission submission, String shownId, boolean owned) {
        List<Job> jobs = queue.list("submissionId", submission.id);
        Outcome<Report> search = outcome(jobs, Work.SEARCH, Report.class);
        // Deleted between the two queries.
        if (search == null) throw Refusal.notFound();
        return new Snapshot(
                shownId,
                owned,
                submission.name,
                submission.createdAt,
                owned ? submission.batchId : null,
                submission.request(),
                submission.publication(),
                search,
                outcome(jobs, Work.SENSITIVITY, SensitivityMap.class),
                outcome(jobs, Work.FALSE_ALARMS, FalseAlarms.class));
    }

    Snapshot ownersSnapshot(Submission submission) {
        return snapshot(submission, submission.id, true);
    }

    /// Newest first, without reading any report.
    List<Listing> listings(String field, String value, int skip, int most) {
        return getEntityManager()
                .createQuery(
                        "select s, j.status, case when j.status = FAILED then j.result end"
                                + " from Submission s join Job j on j.submissionId = s.id and j.kind = SEARCH"
                                + " where s." + field + " = :value order by s.createdAt desc, s.id",
                        Object[].class)
                .setParameter("value", value)
                .setFirstResult(skip)
                .setMaxResults(most)
                .getResultList()
                .stream()
                .map(row -> ((Submission) row[0]).listing(((Submission) row[0]).id, (Status) row[1], (String) row[2]))
                .toList();
    }

    private static <T> @Nullable Outcome<T> outcome(List<Job> jobs, Work kind, Class<T> type) {
        return jobs.stream()
                .filter(job -> job.kind == kind)
                .findAny()
                .map(job -> job.outcome(type))
                .orElse(null);
    }
}
