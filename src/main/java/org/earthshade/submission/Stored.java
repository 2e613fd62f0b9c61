package org.earthshade.submission;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.UncheckedIOException;
import org.earthshade.analysis.FalseAlarms;
import org.earthshade.analysis.Report;
import org.earthshade.analysis.SensitivityMap;

/// The JSON in the database's text columns, inside an envelope that gives its format.
///
/// A new nullable field needs nothing. Any other change to a stored record needs the next `FORMAT`, and a step in
/// `read` that rewrites the older tree; `StoredTest` holds what each release wrote.
@RegisterForReflection(
        registerFullHierarchy = true,
        targets = {Request.class, Summary.class, Failure.class, Report.class, SensitivityMap.class, FalseAlarms.class})
final class Stored {
    private static final int FORMAT = 1;
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private Stored() {}

    static String write(Object value) {
        try {
            return JSON.writeValueAsString(
                    JSON.createObjectNode().put("format", FORMAT).putPOJO("value", value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> T read(String text, Class<T> type) {
        try {
            JsonNode envelope = JSON.readTree(text);
            requireReadable(envelope.required("format").asInt(), FORMAT);
            return JSON.treeToValue(envelope.required("value"), type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void requireReadable(int format, int newestKnown) {
        if (format > newestKnown) {
            throw Refusal.wrongState("A newer Earthshade stored this result. Upgrade this server to open it.");
        }
    }
}
