package org.earthshade.habitability;

import com.fasterxml.jackson.annotation.JsonValue;

/// Where a value came from.
public enum Origin {
    GIVEN("given", "given"),
    MINIMUM("minimum", "a minimum"),
    UPPER_LIMIT("upper-limit", "an upper limit"),
    SOURCE_ESTIMATE("source-estimate", "source's estimate"),
    DERIVED("derived", "derived"),
    RELATION("relation", "typical value"),
    IMPUTED("imputed", "guessed by rule");

    private final String key;
    private final String description;

    Origin(String key, String description) {
        this.key = key;
        this.description = description;
    }

    @JsonValue
    public String key() {
        return key;
    }

    public String description() {
        return description;
    }

    public boolean isEstimate() {
        return this != GIVEN && this != MINIMUM && this != UPPER_LIMIT;
    }
}
