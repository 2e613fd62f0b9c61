package org.earthshade.vetting;

import org.jspecify.annotations.Nullable;

/// One vetting test, for people to read.
///
/// @param value null where the data do not allow the test
public record Check(String name, @Nullable Double value, String unit, Outcome outcome, String sentence) {
    public enum Outcome {
        PASS,
        WARN,
        UNTESTED
    }
}
