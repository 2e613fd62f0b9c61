package org.earthshade.submission;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import org.earthshade.analysis.Progress.Stage;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/// Work on a submission, and its one result.
@Entity
@DynamicUpdate
class Job {
    @Id
    String id;

    String submissionId;

    @Enumerated(EnumType.STRING)
    Work kind;

    @Enumerated(EnumType.STRING)
    Status status;

    @Enumerated(EnumType.STRING)
    @Nullable
    Stage stage;

    double fraction;
    int tries;

    /// What the work gave, or a `Failure`.
    @Nullable
    String result;

    Job() {}

    Job(String submissionId, Work kind) {
        this.id = Ids.random();
        this.submissionId = submissionId;
        this.kind = kind;
        this.status = Status.QUEUED;
    }

    void finish(Object outcome) {
        status = outcome instanceof Failure ? Status.FAILED : Status.DONE;
        stage = null;
        fraction = 1;
        result = Stored.write(outcome);
    }

    <T> Outcome<T> outcome(Class<T> type) {
        return new Outcome<>(
                status,
                stage,
                fraction,
                result != null && status == Status.DONE ? Stored.read(result, type) : null,
                result != null && status == Status.FAILED ? Stored.read(result, Failure.class) : null);
    }
}
