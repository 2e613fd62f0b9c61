package org.earthshade.submission;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Report;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.submission.Source.Upload;
import org.jspecify.annotations.Nullable;

/// Accepts uploads, and does what their owners ask of them.
@ApplicationScoped
@Transactional
public class Submissions {
    private final SubmissionTable table;
    private final JobQueue queue;
    private final Chunks chunks;
    private final JobSettings settings;

    Submissions(SubmissionTable table, JobQueue queue, Chunks chunks, JobSettings settings) {
        this.table = table;
        this.queue = queue;
        this.chunks = chunks;
        this.settings = settings;
    }

    /// Returns the submission's id.
    public String submit(Owner owner, Source source, ReadOptions read, AnalysisOptions options) {
        queue.requireRoom(1);
        return switch (source) {
            case Source.Uploaded(List<Upload> files) -> store(owner, null, files, read, options);
            case Source.Simulated(var example) ->
                enqueue(new Submission(
                        owner, null, example.title(), new Request(List.of(), example.name(), null, read, options)));
            case Source.Archive(var selection) ->
                enqueue(new Submission(
                        owner,
                        null,
                        Text.shortened(selection.name()),
                        new Request(List.of(), null, selection, read, options)));
        };
    }

    /// Each file is a star. Returns the batch's id.
    public String submitEach(Owner owner, List<Upload> files, ReadOptions read, AnalysisOptions options) {
        requireSome(files);
        if (files.size() > settings.queueCapacity()) {
            throw new InputException("A batch holds at most %d stars. Split it, or use `earthshade search --each`."
                    .formatted(settings.queueCapacity()));
        }
        queue.requireRoom(files.size());
        String batchId = Ids.random();
        for (Upload file : files) store(owner, batchId, List.of(file), read, options);
        return batchId;
    }

    /// Searches the same files in another way, and returns the id of that search. A result is never overwritten: only
    /// a search that failed is repeated under its own id.
    public String rerun(String id, @Nullable Owner visitor, ReadOptions read, AnalysisOptions options) {
        Submission earlier = table.owned(id, visitor);
        queue.requireRoom(1);
        Request request = earlier.request().with(read, options);
        if (queue.of(earlier, Work.SEARCH).orElseThrow().status == Status.FAILED) {
            earlier.request = Stored.write(request);
            queue.add(earlier, Work.SEARCH, JobQueue.URGENT);
            return id;
        }
        String copy = enqueue(new Submission(Objects.requireNonNull(visitor), null, earlier.name, request));
        for (int i = 0; i < request.files().size(); i++) chunks.copy(id, copy, Chunks.file(i));
        return copy;
    }

    /// Works out the planets' sizes and scores for another star, without searching again.
    public void rescore(String id, @Nullable Owner visitor, Star star) {
        Submission submission = table.owned(id, visitor);
        if (star.equals(Star.UNKNOWN)) throw new InputException("Give the star's radius, mass or temperature.");
        Report report = table.ownersSnapshot(submission).report().withStar(star);
        queue.of(submission, Work.SEARCH).orElseThrow().finish(report);
        submission.summarise(report);
        // Its radii and its habitable zone were the old star's.
        queue.remove(submission, Work.SENSITIVITY);
    }

    /// Starts a study of a finished search, unless it is done or under way.
    public void study(String id, @Nullable Owner visitor, Work kind) {
        Submission submission = table.owned(id, visitor);
        table.ownersSnapshot(submission).report();
        if (queue.of(submission, kind)
                .filter(job -> job.status != Status.FAILED)
                .isPresent()) {
            return;
        }
        queue.requireRoom(1);
        queue.add(submission, kind, JobQueue.PATIENT);
    }

    /// Does nothing to a job that has finished.
    public void cancel(String id, @Nullable Owner visitor, Work kind) {
        queue.of(table.owned(id, visitor), kind)
                .filter(job -> !job.status.isFinished())
                .ifPresent(job -> job.finish(Failure.CANCELLED));
    }

    /// Its files, results and publication go with it.
    public void delete(String id, @Nullable Owner visitor) {
        table.delete(table.owned(id, visitor));
    }

    public void cancelBatch(String batchId, @Nullable Owner visitor) {
        members(batchId).forEach(id -> cancel(id, visitor, Work.SEARCH));
    }

    public void deleteBatch(String batchId, @Nullable Owner visitor) {
        members(batchId).forEach(id -> delete(id, visitor));
    }

    void deleteUnpublishedBefore(Instant moment) {
        table.delete("createdAt < ?1 and (publicId is null or hidden)", moment);
    }

    private List<String> members(String batchId) {
        List<String> ids = table.getEntityManager()
                .createQuery("select id from Submission where batchId = :batch order by id", String.class)
                .setParameter("batch", Ids.require(batchId))
                .getResultList();
        if (ids.isEmpty()) throw Refusal.notFound();
        return ids;
    }

    private String store(
            Owner owner, @Nullable String batchId, List<Upload> files, ReadOptions read, AnalysisOptions options) {
        requireSome(files);
        List<String> names = files.stream().map(Upload::name).toList();
        String name = names.getFirst() + (names.size() == 1 ? "" : " and " + (names.size() - 1) + " more");
        String id = enqueue(new Submission(owner, batchId, name, new Request(names, null, null, read, options)));
        chunks.writeFiles(id, files.stream().map(Upload::content).toList());
        return id;
    }

    private String enqueue(Submission submission) {
        table.persistAndFlush(submission);
        queue.add(submission, Work.SEARCH, submission.batchId == null ? JobQueue.URGENT : JobQueue.PATIENT);
        return submission.id;
    }

    private static void requireSome(List<Upload> files) {
        if (files.isEmpty()) {
            throw new InputException(
                    "No file was sent. Choose a light curve; in the API, its multipart field is `files`.");
        }
    }
}
