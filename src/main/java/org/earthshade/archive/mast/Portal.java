package org.earthshade.archive.mast;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// MAST's query interface (https://mast.stsci.edu/api/v0/), for one lookup: all its queries share a deadline.
final class Portal {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PAGE_ROWS = 2000;
    private static final int MOST_PAGES = 10;
    private static final long MOST_REPLY_BYTES = 16_000_000;

    private final Transport transport;
    private final Instant deadline;

    Portal(Transport transport, Instant deadline) {
        this.transport = transport;
        this.deadline = deadline;
    }

    static ObjectNode params() {
        return JsonNodeFactory.instance.objectNode();
    }

    /// Adds a filter to the parameters of a "Filtered" service.
    static ObjectNode where(ObjectNode params, String column, List<String> values) {
        ObjectNode filter =
                params.put("columns", "*").withArrayProperty("filters").addObject();
        values.forEach(filter.put("paramName", column).putArray("values")::add);
        return params;
    }

    /// Any cell may be null, and numbers sometimes come as text.
    static @Nullable Double number(JsonNode row, String column) {
        double value = row.path(column).asDouble(Double.NaN);
        return row.hasNonNull(column) && Double.isFinite(value) ? value : null;
    }

    static String text(JsonNode row, String column) {
        return row.path(column).asText("");
    }

    /// The rows of every page.
    List<JsonNode> rows(String service, ObjectNode params) {
        List<JsonNode> rows = new ArrayList<>();
        ObjectNode request = request(service, params);
        for (int page = 1; page <= MOST_PAGES; page++) {
            JsonNode reply = finished(request.put("page", page));
            if (!reply.path("data").isArray()) throw unreadable(null);
            reply.path("data").forEach(rows::add);
            if (page >= reply.path("paging").path("pagesFiltered").asInt(0)) return rows;
        }
        throw new MastException("MAST sent far more rows than one star can have.");
    }

    JsonNode reply(String service, ObjectNode params) {
        return finished(request(service, params));
    }

    /// The archive knows a query that is still running by its cache breaker, so one serves every poll and page.
    private static ObjectNode request(String service, ObjectNode params) {
        return params().put("service", service)
                .put("format", "json")
                .put("pagesize", PAGE_ROWS)
                .put("cacheBreaker", UUID.randomUUID().toString())
                .set("params", params);
    }

    private JsonNode finished(ObjectNode request) {
        while (true) {
            JsonNode reply = post(request);
            String status = text(reply, "status");
            if (status.equals("ERROR")) {
                throw new MastException("MAST reported an error: \"%.300s\".".formatted(text(reply, "msg")));
            }
            if (!status.equals("EXECUTING")) return reply;
            transport.pause(deadline);
        }
    }

    private JsonNode post(ObjectNode request) {
        HttpRequest.Builder post = transport
                .request("/api/v0/invoke")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("request=" + URLEncoder.encode(request.toString(), UTF_8)));
        try {
            JsonNode reply =
                    JSON.readTree(transport.send(post, BodyHandlers.ofByteArray(), MOST_REPLY_BYTES, deadline));
            if (reply.isEmpty()) throw unreadable(null);
            return reply;
        } catch (IOException malformed) {
            throw unreadable(malformed);
        }
    }

    private static MastException unreadable(@Nullable Throwable cause) {
        return new MastException("MAST sent an empty or unreadable reply.", cause);
    }
}
