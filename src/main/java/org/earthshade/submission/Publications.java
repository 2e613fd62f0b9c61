package org.earthshade.submission;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// The community's candidates: results that their owners have made public.
@ApplicationScoped
@Transactional
public class Publications {
    private static final int LONGEST_NOTE = 1000;

    private final SubmissionTable table;

    Publications(SubmissionTable table) {
        this.table = table;
    }

    /// Publishing again changes the words and keeps the public link.
    ///
    /// @param name blank to keep the present one
    public void publish(
            String id, @Nullable Owner visitor, @Nullable String name, @Nullable String author, @Nullable String note) {
        Submission submission = table.owned(id, visitor);
        if (table.ownersSnapshot(submission).report().candidates().stream()
                .noneMatch(candidate -> candidate.verdict() == Verdict.PLANET_CANDIDATE)) {
            throw Refusal.wrongState("This result has no planet candidate to publish.");
        }
        submission.name = Objects.requireNonNullElse(Text.within("name", name, Text.LONGEST_NAME), submission.name);
        submission.author = Text.within("author", author, Text.LONGEST_NAME);
        submission.note = Text.within("note", note, LONGEST_NOTE);
        if (submission.publicId == null) {
            submission.publicId = Ids.random();
            submission.publishedAt = Instant.now();
        }
    }

    /// The public link stops working for good. What the operator hid stays hidden if it is published again.
    public void withdraw(String id, @Nullable Owner visitor) {
        Submission submission = table.owned(id, visitor);
        submission.publicId = null;
        submission.publishedAt = null;
    }

    /// For the operator; the caller checks that.
    public void hide(String publicId, boolean hidden) {
        if (table.update("hidden = ?1 where publicId = ?2", hidden, Ids.require(publicId)) == 0) {
            throw Refusal.notFound();
        }
    }

    /// Newest first, under their public ids.
    ///
    /// @param page from 1
    public List<Listing> list(int page) {
        int skipped = Math.min(Results.skipped(page), Integer.MAX_VALUE - Results.PAGE_SIZE);
        return table
                .find("publishedAt is not null and not hidden order by publishedAt desc, id")
                .range(skipped, skipped + Results.PAGE_SIZE - 1)
                .list()
                .stream()
                .map(entry -> entry.listing(Objects.requireNonNull(entry.publicId), Status.DONE, null))
                .toList();
    }
}
