package org.earthshade.web.site;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Turns a request away before its body is read: too many, too large, or sent by another site's page.
@Singleton
final class Gate {
    private static final int PRIORITY = 100;
    /// Bodies other than file uploads are held in memory.
    private static final long MOST_PLAIN_BYTES = 2 << 20;
    private static final Set<HttpMethod> SAFE = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    private final Clients clients;
    private final RateLimit reads;
    private final RateLimit writes;
    private final long mostUploadBytes;

    Gate(Clients clients, SiteSettings settings) {
        this.clients = clients;
        this.reads = new RateLimit(settings.readsPerMinute(), System::nanoTime);
        this.writes = new RateLimit(settings.writesPerMinute(), System::nanoTime);
        this.mostUploadBytes = settings.maxUpload().asLongValue();
    }

    void install(@Observes Filters filters) {
        filters.register(this::admit, PRIORITY);
    }

    private void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        Problem problem = objection(request);
        if (problem == null) {
            context.next();
            return;
        }
        Problems.Reply reply = Problems.reply(problem, request);
        reply.headers().forEach(context.response()::putHeader);
        // The unread body is thrown away as it comes, or a browser still sending it would never show the reply.
        request.handler(_ -> {}).resume();
        context.response().setStatusCode(problem.status()).end(reply.body());
    }

    private @Nullable Problem objection(HttpServerRequest request) {
        boolean safe = SAFE.contains(request.method());
        String client = clients.identify(
                request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"));
        Duration wait = (safe ? reads : writes).take(client);
        if (wait.isPositive()) return Problem.later(429, "Too many requests have come from your address.", wait);
        if (!safe && mayBeForged(request)) {
            return Problem.of(403, "This request did not come from one of this site's own pages, so nothing was done.");
        }
        return sizeObjection(request);
    }

    /// Browsers say where a request comes from, and a page cannot change that. A request that says nothing is a
    /// script's; it is let in unless it would act with a browser's cookie. The API reads no cookies.
    private static boolean mayBeForged(HttpServerRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        if (site != null) return !site.equals("same-origin") && !site.equals("none");
        String origin = request.getHeader("Origin");
        if (origin != null) return !origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.getHeader("Host"));
        return request.getHeader("Cookie") != null && !Problems.isApi(request);
    }

    private @Nullable Problem sizeObjection(HttpServerRequest request) {
        String type = request.getHeader("Content-Type");
        boolean upload = type != null && type.toLowerCase(Locale.ROOT).startsWith("multipart/form-data");
        String length = request.getHeader("Content-Length");
        if (length == null) {
            return upload || request.getHeader("Transfer-Encoding") == null
                    ? null
                    : Problem.of(411, "Send this request with a Content-Length header.");
        }
        long most = upload ? mostUploadBytes : MOST_PLAIN_BYTES;
        if (Long.parseLong(length) <= most) return null;
        return Problem.of(
                413,
                "This request is larger than the limit of %d MB. %s"
                        .formatted(
                                Numbers.megabytes(most),
                                upload
                                        ? "Send fewer files at a time, or compress them."
                                        : "Send files as multipart/form-data."));
    }
}
