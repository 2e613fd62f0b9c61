package org.earthshade.habitability;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// One number with its origin and, where known, the distances to the ends of its 68% interval.
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Value(
        double value,
        Origin origin,
        @Nullable Double errorBelow,
        @Nullable Double errorAbove) {

    public Value {
        for (Double error : new Double[] {errorBelow, errorAbove}) {
            if (error != null && !(error >= 0 && Double.isFinite(error))) {
                throw new InputException("An error must be zero or more, but is " + error + ".");
            }
        }
        if (errorBelow == null) errorBelow = errorAbove;
        if (errorAbove == null) errorAbove = errorBelow;
    }

    public static Value given(double value) {
        return given(value, null);
    }

    public static Value given(double value, @Nullable Double error) {
        return new Value(value, Origin.GIVEN, error, error);
    }

    public static Value of(double value, Origin origin) {
        return new Value(value, origin, null, null);
    }

    /// The same value in a unit `factor` times smaller.
    public Value times(double factor) {
        return new Value(
                value * factor,
                origin,
                errorBelow == null ? null : errorBelow * factor,
                errorAbove == null ? null : errorAbove * factor);
    }
}
