package org.earthshade.submission;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import org.earthshade.analysis.Analysis;
import org.earthshade.analysis.Report;
import org.jspecify.annotations.Nullable;

/// Reads submissions. A link is enough to look at one; only an owner key lists them.
@ApplicationScoped
// The class that Caffeine picks by name for this cache; a native image does not have it by default.
@RegisterForReflection(classNames = "com.github.benmanes.caffeine.cache.SSMWA")
@Transactional
public class Results {
    public static final int PAGE_SIZE = 100;
    private static final long CACHE_BYTES = 96 << 20;

    private final SubmissionTable table;
    private final Chunks chunks;
    /// A page asks for ten plots of one curve. Series never change, and the database is still asked who may see them.
    private final Cache<String, Series> recent = Caffeine.newBuilder()
            .maximumWeight(CACHE_BYTES)
            .<String, Series>weigher((_, series) -> series.bytes())
            .expireAfterAccess(Duration.ofMinutes(5))
            .build();

    Results(SubmissionTable table, Chunks chunks) {
        this.table = table;
        this.chunks = chunks;
    }

    public Snapshot find(String id, @Nullable Owner visitor) {
        Submission submission = table.visible(id);
        return table.snapshot(submission, id, submission.id.equals(id) && submission.isOwnedBy(visitor));
    }

    public Analysis analysis(Snapshot snapshot) {
        Report report = snapshot.report();
        Series series = recent.get(table.visible(snapshot.id()).id, id -> chunks.read(id, Chunks.SERIES, Series::read));
        return new Analysis(report, series.curve(), series.cleanedFlux(), series.periodogram());
    }

    /// @param page from 1
    public List<Listing> ownedBy(Owner owner, int page) {
        return table.listings("ownerHash", owner.hash(), skipped(page), PAGE_SIZE);
    }

    public List<Listing> batch(String batchId) {
        List<Listing> stars = table.listings("batchId", Ids.require(batchId), 0, Integer.MAX_VALUE);
        if (stars.isEmpty()) throw Refusal.notFound();
        return stars;
    }

    public boolean ownsBatch(String batchId, @Nullable Owner visitor) {
        return visitor != null
                && table.count("batchId = ?1 and ownerHash = ?2", Ids.require(batchId), visitor.hash()) > 0;
    }

    static int skipped(int page) {
        return Math.clamp((page - 1L) * PAGE_SIZE, 0, Integer.MAX_VALUE);
    }
}
