package org.earthshade.web.site;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Map;
import java.util.function.LongSupplier;

/// A token bucket for each client, kept as the moment at which it will be full again (the generic cell rate
/// algorithm). A client may spend a whole minute's allowance at once.
final class RateLimit {
    private static final Duration WINDOW = Duration.ofMinutes(1);
    private static final int MOST_CLIENTS = 100_000;

    private final long nanosPerRequest;
    private final LongSupplier clockNanos;
    private final Map<String, Long> fullAt = Caffeine.newBuilder()
            .maximumSize(MOST_CLIENTS)
            .<String, Long>build()
            .asMap();

    /// @param perMinute 0 for no limit
    RateLimit(int perMinute, LongSupplier clockNanos) {
        this.nanosPerRequest = perMinute <= 0 ? 0 : WINDOW.toNanos() / perMinute;
        this.clockNanos = clockNanos;
    }

    /// Counts a request and returns zero, or returns how long the client must wait.
    synchronized Duration take(String client) {
        long now = clockNanos.getAsLong();
        long debt = Math.max(0, fullAt.getOrDefault(client, now) - now) + nanosPerRequest;
        if (debt > WINDOW.toNanos()) return Duration.ofNanos(debt - WINDOW.toNanos());
        fullAt.put(client, now + debt);
        return Duration.ZERO;
    }
}
