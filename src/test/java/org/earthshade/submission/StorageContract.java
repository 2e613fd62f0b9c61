package org.earthshade.submission;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Inject;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.submission.Attempts.Attempt;
import org.earthshade.web.Uploads;
import org.earthshade.web.Uploads.Sent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/// What must hold of uploads and jobs on either database.
abstract class StorageContract {
    private final Owner owner = Owner.create();
    private final List<String> made = new ArrayList<>();

    @Inject
    SubmissionTable table;

    @Inject
    JobQueue queue;

    @Inject
    Chunks chunks;

    @Inject
    Attempts attempts;

    @Inject
    Submissions submissions;

    @Inject
    Results results;

    @Inject
    JobSettings settings;

    @Inject
    WarmUp warmUp;

    abstract String database();

    @AfterEach
    void removeUnscheduled() {
        inTransaction(() -> table.delete("id in ?1", made));
    }

    @Test
    void runsOnTheDatabaseThatItNames() {
        String product = inTransaction(() ->
                table.getSession().doReturningWork(jdbc -> jdbc.getMetaData().getDatabaseProductName()));
        assertThat(product).isEqualTo(database());
    }

    @Test
    void anUploadIsSearchedListedPublishedAndDeletedWithItsFiles() {
        Sent sent = Uploads.searched("planet.csv", Uploads.PLANET);
        given().get(sent.api() + "/plots/fold").then().statusCode(200);
        sent.asOwner().get("/api/analyses").then().body("status", contains("done"));
        sent.asOwner()
                .formParam("note", "it's\0here")
                .put(sent.api() + "/publication")
                .then()
                .statusCode(200);
        given().get("/api/community").then().body("publication.note", hasItem("it's here"));
        assertThat(rows("chunk", sent.id())).isPositive();

        sent.asOwner().delete(sent.api()).then().statusCode(204);
        assertThat(rows("chunk", sent.id()) + rows("job", sent.id())).isZero();
        given().get(sent.api() + "/plots/fold").then().statusCode(404);
    }

    @Test
    void aLargeFileComesBackAsItWent() {
        byte[] content = new byte[1_000_003];
        new Random(1).nextBytes(content);
        String id = unscheduled().submissionId;
        QuarkusTransaction.requiringNew().run(() -> chunks.write(id, "large", out -> out.write(content)));
        assertThat(chunks.read(id, "large", InputStream::readAllBytes)).isEqualTo(content);
    }

    @Test
    void anUploadThatBreaksOffLeavesNothingBehind() {
        long before = count("select count(*) from scheduled_tasks");
        var missing = new Source.Uploaded(List.of(new Source.Upload("gone.csv", Path.of("no-such-file"))));
        assertThatThrownBy(() -> submissions.submit(owner, missing, ReadOptions.AUTO, AnalysisOptions.DEFAULTS))
                .isInstanceOf(UncheckedIOException.class);
        assertThat(results.ownedBy(owner, 1)).isEmpty();
        assertThat(count("select count(*) from scheduled_tasks")).isLessThanOrEqualTo(before);
    }

    @Test
    void theWarmUpKeepsNothing() throws Exception {
        long before = count("select count(*) from submission");
        // As at start: on a thread with no request.
        try (var thread = Executors.newSingleThreadExecutor()) {
            thread.submit(() -> {
                        warmUp.rehearse();
                        return null;
                    })
                    .get();
        }
        assertThat(count("select count(*) from submission")).isEqualTo(before);
    }

    @Test
    void theJobOfAKilledWorkerIsTakenUpAgain() {
        Job job = unscheduled();
        attempts.begin(job.id).orElseThrow();
        inTransaction(() -> table.getEntityManager()
                .createNativeQuery("insert into scheduled_tasks"
                        + " (task_name, task_instance, execution_time, picked, picked_by, last_heartbeat, version, priority)"
                        + " values ('job', ?1, ?2, true, 'a killed worker', ?2, 2, 90)")
                .setParameter(1, job.id)
                .setParameter(2, Instant.now().minusSeconds(60))
                .executeUpdate());
        assertThat(new Sent(job.submissionId, owner.key()).finished().getString("status"))
                .isEqualTo("done");
    }

    @Test
    void onlyTheLatestTryStoresAResultAndOnlyOnce() {
        Job job = unscheduled();
        Attempt takenForDead = attempts.begin(job.id).orElseThrow();
        Attempt latest = attempts.begin(job.id).orElseThrow();
        assertThat(attempts.report(takenForDead, Stage.FIT, 0.9)).isFalse();
        assertThat(attempts.report(latest, Stage.NOISE, 0.1)).isTrue();
        assertThat(search(job).stage()).isEqualTo(Stage.NOISE);

        attempts.finish(takenForDead, Failure.of("stale"));
        attempts.finish(latest, Failure.of("first"));
        attempts.finish(latest, Failure.of("second"));
        assertThat(search(job).failure().message()).isEqualTo("first");
        assertThat(attempts.begin(job.id)).isEmpty();
    }

    @Test
    void aJobThatKeepsKillingItsWorkerIsGivenUp() {
        Job job = unscheduled();
        // An orderly stop is not the job's fault.
        attempts.release(attempts.begin(job.id).orElseThrow());
        for (int i = 0; i < settings.tries(); i++) {
            assertThat(attempts.begin(job.id)).isPresent();
        }
        assertThat(attempts.begin(job.id)).isEmpty();
        assertThat(search(job).failure().message()).contains("5 times");
    }

    @Test
    void aCancelledJobStopsAndCanBeStartedAgain() {
        Job job = unscheduled();
        Attempt running = attempts.begin(job.id).orElseThrow();
        var sent = new Sent(job.submissionId, owner.key());
        given().get(sent.page() + "/progress").then().statusCode(200);
        sent.asOwner().post(sent.api() + "/cancel").then().body("status", equalTo("failed"));
        assertThat(attempts.report(running, Stage.SEARCH, 0.5)).isFalse();

        sent.asOwner().post(sent.api() + "/rerun").then().statusCode(202);
        assertThat(sent.finished().getString("status")).isEqualTo("done");
    }

    @Test
    void aWaitingSearchHasAPageThatFollowsIt() {
        Job job = unscheduled();
        attempts.report(attempts.begin(job.id).orElseThrow(), Stage.VETTING, 0.8);
        assertThat(given().cookie("earthshade-owner", owner.key())
                        .get("/analyses/" + job.submissionId)
                        .asString())
                .contains("Vetting what was found", "80%", "Cancel");
    }

    @Test
    void aFullQueueSaysWhenToComeBack() {
        for (int i = 0; i < settings.queueCapacity(); i++) unscheduled();
        Uploads.withFile("planet.csv", Uploads.PLANET)
                .post("/api/analyses")
                .then()
                .statusCode(503)
                .header("Retry-After", "15");
    }

    @Test
    void retentionSparesWhatIsRecentOrPublished() {
        Instant longAgo = Instant.parse("2001-01-01T00:00:00Z");
        List<String> ids = List.of(unscheduled().submissionId, unscheduled().submissionId, unscheduled().submissionId);
        inTransaction(() -> table.update("createdAt = ?1 where id in ?2", longAgo, ids.subList(0, 2))
                + table.update("publicId = ?1 where id = ?2", Ids.random(), ids.get(1)));
        submissions.deleteUnpublishedBefore(longAgo.plusSeconds(1));
        assertThat(results.ownedBy(owner, 1)).extracting(Listing::id).containsExactlyInAnyOrder(ids.get(1), ids.get(2));
        assertThat(settings.retention()).isEmpty();
    }

    /// A stored upload whose job the scheduler has not been told of, so that the test can play the worker.
    private Job unscheduled() {
        var request = new Request(List.of("planet.csv"), null, null, ReadOptions.AUTO, AnalysisOptions.DEFAULTS);
        return inTransaction(() -> {
            var submission = new Submission(owner, null, "planet.csv", request);
            table.persistAndFlush(submission);
            made.add(submission.id);
            chunks.write(submission.id, Chunks.file(0), out -> out.write(Uploads.PLANET));
            var job = new Job(submission.id, Work.SEARCH);
            queue.persist(job);
            return job;
        });
    }

    private Outcome<?> search(Job job) {
        return results.find(job.submissionId, owner).search();
    }

    private long rows(String of, String submissionId) {
        return count("select count(*) from " + of + " where submission_id = '" + submissionId + "'");
    }

    private long count(String sql) {
        return inTransaction(() -> (Long)
                table.getEntityManager().createNativeQuery(sql, Long.class).getSingleResult());
    }

    private static <T> T inTransaction(Callable<T> work) {
        return QuarkusTransaction.requiringNew().call(work);
    }
}
