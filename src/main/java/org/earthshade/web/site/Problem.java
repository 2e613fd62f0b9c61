package org.earthshade.web.site;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/// An RFC 9457 problem document.
///
/// @param detail the cause and the fix, for a person
/// @param retryAfterSeconds also sent as the `Retry-After` header
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String type,
        String title,
        int status,
        String detail,
        @Nullable Long retryAfterSeconds) {

    public static Problem of(int status, String detail) {
        return new Problem("about:blank", title(status), status, detail, null);
    }

    public static Problem later(int status, String cause, Duration wait) {
        long seconds = wait.plusSeconds(1).minusNanos(1).toSeconds();
        return new Problem("about:blank", title(status), status, cause + " Try again in " + seconds + " s.", seconds);
    }

    /// For a page, where HTTP's own phrase would mean little.
    public String heading() {
        return switch (status) {
            case 403 -> "That is not allowed";
            case 404 -> "Nothing is here";
            case 413 -> "That is too large";
            case 429, 503 -> "Please wait a moment";
            case 500 -> "Something went wrong";
            default -> "That did not work";
        };
    }

    private static String title(int status) {
        return HttpResponseStatus.valueOf(status).reasonPhrase();
    }
}
