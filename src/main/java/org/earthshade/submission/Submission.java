package org.earthshade.submission;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.earthshade.analysis.Report;
import org.jspecify.annotations.Nullable;

/// One star's upload.
@Entity
class Submission {
    @Id
    String id;

    String ownerHash;

    @Nullable
    String batchId;

    String name;
    String request;

    @Nullable
    String summary;

    Instant createdAt;

    @Nullable
    String publicId;

    @Nullable
    Instant publishedAt;

    @Nullable
    String author;

    @Nullable
    String note;

    boolean hidden;

    Submission() {}

    Submission(Owner owner, @Nullable String batchId, String name, Request request) {
        this.id = Ids.random();
        this.ownerHash = owner.hash();
        this.batchId = batchId;
        this.name = name;
        this.request = Stored.write(request);
        this.createdAt = Instant.now();
    }

    boolean isOwnedBy(@Nullable Owner visitor) {
        return visitor != null && visitor.hash().equals(ownerHash);
    }

    Request request() {
        return Stored.read(request, Request.class);
    }

    void summarise(Report report) {
        summary = Stored.write(Summary.of(report, request()));
    }

    @Nullable
    Publication publication() {
        return publicId == null || publishedAt == null
                ? null
                : new Publication(publicId, publishedAt, author, note, hidden);
    }

    Listing listing(String shownId, Status status, @Nullable String failure) {
        return new Listing(
                shownId,
                name,
                createdAt,
                status,
                summary == null ? null : Stored.read(summary, Summary.class),
                failure == null ? null : Stored.read(failure, Failure.class).message(),
                publication());
    }
}
