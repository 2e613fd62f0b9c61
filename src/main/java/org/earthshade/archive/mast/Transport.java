package org.earthshade.archive.mast;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscribers;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.earthshade.analysis.Version;

/// HTTP to the configured archive and nowhere else, with a limit on each reply's size and a deadline for all of it.
final class Transport implements AutoCloseable {
    private static final int OK = 200;
    private static final int MOST_REQUESTS = 6;
    private static final int MOST_FAILURES = 3;
    private static final long MOST_ERROR_BYTES = 1 << 20;

    private final URI archive;
    private final Duration pause;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();

    Transport(MastSettings settings) {
        archive = settings.url();
        pause = settings.pause();
    }

    HttpRequest.Builder request(String pathAndQuery) {
        return HttpRequest.newBuilder(URI.create(archive.toString().replaceFirst("/+$", "") + pathAndQuery))
                .header("User-Agent", "Earthshade/" + Version.CURRENT);
    }

    <T> T send(HttpRequest.Builder request, BodyHandler<T> body, long mostBytes, Instant deadline) {
        int failures = 0;
        for (int sent = 0; sent < MOST_REQUESTS; sent++) {
            HttpResponse<T> reply = exchange(request.build(), body, mostBytes, deadline);
            int status = reply.statusCode();
            if (status == OK) return reply.body();
            String location = reply.headers().firstValue("Location").orElse(null);
            if (status / 100 == 3 && location != null) {
                request.uri(withinArchive(reply.uri(), location));
                if (status == 303) request.GET();
            } else if ((status / 100 == 5 || status == 429) && ++failures < MOST_FAILURES) {
                pause(deadline);
            } else {
                throw new MastException("MAST answered with HTTP status " + status + ".");
            }
        }
        throw new MastException("MAST redirected the request too many times.");
    }

    private <T> HttpResponse<T> exchange(HttpRequest request, BodyHandler<T> body, long mostBytes, Instant deadline) {
        CompletableFuture<HttpResponse<T>> reply = http.sendAsync(
                request,
                head -> head.statusCode() == OK
                        ? BodyHandlers.limiting(body, mostBytes).apply(head)
                        : BodySubscribers.limiting(BodySubscribers.replacing(null), MOST_ERROR_BYTES));
        try {
            return reply.get(Duration.between(Instant.now(), deadline).toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            throw tooSlow();
        } catch (ExecutionException failure) {
            throw new MastException("MAST could not be reached, or its reply was cut short or too large.", failure);
        } catch (InterruptedException stop) {
            throw cancelled();
        } finally {
            reply.cancel(true);
        }
    }

    private URI withinArchive(URI from, String location) {
        try {
            URI to = from.resolve(location);
            if (archive.getScheme().equalsIgnoreCase(to.getScheme())
                    && archive.getHost().equalsIgnoreCase(Objects.toString(to.getHost(), ""))
                    && port(archive) == port(to)) {
                return to;
            }
        } catch (IllegalArgumentException malformed) {
            throw new MastException("MAST redirected the request to a malformed address.", malformed);
        }
        throw new MastException("MAST redirected the request to another site, which this server does not contact.");
    }

    private static int port(URI uri) {
        if (uri.getPort() >= 0) return uri.getPort();
        return "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
    }

    void pause(Instant deadline) {
        if (Instant.now().plus(pause).isAfter(deadline)) throw tooSlow();
        try {
            Thread.sleep(pause);
        } catch (InterruptedException stop) {
            throw cancelled();
        }
    }

    private static MastException tooSlow() {
        return new MastException("MAST did not answer in time.");
    }

    private static CancellationException cancelled() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
