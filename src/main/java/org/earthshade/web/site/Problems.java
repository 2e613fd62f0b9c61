package org.earthshade.web.site;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.Json;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.earthshade.archive.mast.MastException;
import org.earthshade.input.InputException;
import org.earthshade.submission.Refusal;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/// Every failure ends here: as a problem document under `/api`, a notice for htmx, and otherwise a page.
public class Problems {
    private static final Logger LOG = Logger.getLogger(Problems.class);
    private static final Duration DATABASE_WAIT = Duration.ofSeconds(5);
    private static final Duration QUEUE_WAIT = Duration.ofSeconds(15);

    @CheckedTemplate
    static class Pages {
        static native TemplateInstance page(Problem problem);

        static native TemplateInstance notice(Problem problem);
    }

    record Reply(Map<String, String> headers, String body) {}

    @ServerExceptionMapper({Throwable.class, WebApplicationException.class, MismatchedInputException.class})
    Response map(Throwable failure, HttpServerRequest request) {
        return response(describe(failure), request);
    }

    public static Response response(Problem problem, HttpServerRequest request) {
        Reply reply = reply(problem, request);
        Response.ResponseBuilder response = Response.status(problem.status()).entity(reply.body());
        reply.headers().forEach(response::header);
        return response.build();
    }

    static Reply reply(Problem problem, HttpServerRequest request) {
        Map<String, String> headers = new HashMap<>();
        if (problem.retryAfterSeconds() != null) {
            headers.put("Retry-After", problem.retryAfterSeconds().toString());
        }
        if (isApi(request)) {
            headers.put("Content-Type", "application/problem+json");
            return new Reply(headers, Json.encode(problem));
        }
        headers.put("Content-Type", "text/html;charset=UTF-8");
        return new Reply(headers, (Replies.isHtmx(request) ? Pages.notice(problem) : Pages.page(problem)).render());
    }

    static boolean isApi(HttpServerRequest request) {
        String path = request.path();
        return path != null && path.startsWith("/api/") && !path.contains("..");
    }

    private static Problem describe(Throwable failure) {
        Problem found = null;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            // The deepest cause that is understood is the most exact.
            found = switch (cause) {
                case InputException input -> Problem.of(400, Objects.toString(input.getMessage()));
                case MastException archive -> Problem.of(502, Objects.toString(archive.getMessage()));
                case Refusal refusal -> describe(refusal);
                case JsonMappingException json
                when !json.getPath().isEmpty() ->
                    Problem.of(400, "The JSON field \"" + fieldName(json) + "\" is unknown or has the wrong type.");
                case JsonProcessingException _ -> Problem.of(400, "The body is not the JSON that this call takes.");
                case WebApplicationException web -> describe(web);
                case SQLException sql
                when isOutage(sql) -> Problem.later(503, "The database cannot be reached.", DATABASE_WAIT);
                default -> found;
            };
            if (cause instanceof InputException || cause instanceof MastException) break;
        }
        if (found != null) return found;
        LOG.error("A request failed", failure);
        return Problem.of(500, "The fault is ours, and the server's log has the details.");
    }

    private static Problem describe(Refusal refusal) {
        String message = Objects.toString(refusal.getMessage());
        return switch (refusal.reason()) {
            case NOT_FOUND -> Problem.of(404, message);
            case NOT_OWNER -> Problem.of(403, message);
            case WRONG_STATE -> Problem.of(409, message);
            case QUEUE_FULL -> Problem.later(503, message, QUEUE_WAIT);
        };
    }

    private static Problem describe(WebApplicationException failure) {
        int status = failure.getResponse().getStatus();
        // Jakarta REST answers 404 to a parameter that it cannot convert.
        if (failure.getCause() instanceof IllegalArgumentException) {
            return Problem.of(
                    400,
                    "A parameter has a value of the wrong kind. "
                            + failure.getCause().getMessage());
        }
        String message = Objects.toString(failure.getMessage());
        if (!message.startsWith("HTTP ") && !message.startsWith("Unable to find")) return Problem.of(status, message);
        return Problem.of(
                status,
                switch (status) {
                    case 404 ->
                        "Nothing has this address. The link may be incomplete, or its owner may have deleted it.";
                    case 405 -> "This address does not take that method.";
                    default -> "The request is not one that this address takes. /q/openapi describes every call.";
                });
    }

    /// SQL states of class 08 are lost connections, and of class 57 a server that is stopping or starting.
    private static boolean isOutage(SQLException failure) {
        String state = failure.getSQLState();
        return state == null || state.startsWith("08") || state.startsWith("57");
    }

    private static String fieldName(JsonMappingException failure) {
        return failure.getPath().stream()
                .map(step -> Objects.requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
                .collect(Collectors.joining("."));
    }
}
