package org.earthshade.cli.survey;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// The little of a line of `search --json` that resuming and ranking need, so that a whole survey fits in memory.
@RegisterForReflection(registerFullHierarchy = true)
record Entry(
        String source,
        @Nullable String error,
        @Nullable Double transitProbability,
        @Nullable String timeSystem,
        @Nullable Target target,
        List<Signal> candidates) {
    private static final ObjectReader JSON = new ObjectMapper()
            .readerFor(Entry.class)
            .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    record Target(@Nullable String id) {}

    record Signal(
            Verdict verdict,
            double planetProbability,
            @Nullable Double periodDays,
            double epoch,
            double durationHours,
            double depthPpm,
            double snr,
            @Nullable Planet planet) {}

    record Planet(
            @Nullable Value radiusEarths,
            @Nullable Value fluxEarths,
            @Nullable Double leagueProbability) {}

    record Value(double value) {}

    Entry {
        if (source == null || (error == null && transitProbability == null)) {
            throw new IllegalArgumentException("A line needs a source, and a result or an error");
        }
        candidates = Objects.requireNonNullElse(candidates, List.of());
    }

    /// A line that a kill or a power cut has damaged is passed over, and so its star counts as not yet searched.
    /// The caller closes `in`.
    static Stream<Entry> read(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))
                .lines()
                .flatMap(line -> parse(line).stream());
    }

    boolean failed() {
        return error != null;
    }

    private static Optional<Entry> parse(String line) {
        try {
            return Optional.ofNullable(JSON.readValue(line));
        } catch (JsonProcessingException _) {
            return Optional.empty();
        }
    }
}
