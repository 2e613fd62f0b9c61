package org.earthshade.habitability;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What is known of one planet and its star. Any quantity may be missing.
public final class Parameters {
    private final EnumMap<Quantity, Value> values;

    /// Takes the map over unchecked: derived and randomly drawn values may leave the ranges that bind users.
    Parameters(EnumMap<Quantity, Value> values) {
        this.values = values;
    }

    public static Builder builder() {
        return new Builder();
    }

    public @Nullable Value get(Quantity quantity) {
        return values.get(quantity);
    }

    public @Nullable Double number(Quantity quantity) {
        Value value = values.get(quantity);
        return value == null ? null : value.value();
    }

    public boolean has(Quantity quantity) {
        return values.containsKey(quantity);
    }

    public Map<Quantity, Value> asMap() {
        return Collections.unmodifiableMap(values);
    }

    /// NaN where unknown, so that a formula with a missing input gives a missing result.
    public double orNaN(Quantity quantity) {
        Value value = values.get(quantity);
        return value == null ? Double.NaN : value.value();
    }

    EnumMap<Quantity, Value> copy() {
        return values.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Parameters that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }

    /// Refuses a value outside its quantity's range, naming it. A null leaves the quantity as it was.
    public static final class Builder {
        private final EnumMap<Quantity, Value> values = new EnumMap<>(Quantity.class);

        private Builder() {}

        public Builder given(Quantity quantity, @Nullable Double value) {
            return value == null ? this : put(quantity, Value.given(value));
        }

        public Builder put(Quantity quantity, @Nullable Value value) {
            if (value != null) {
                quantity.require(value.value());
                values.put(quantity, value);
            }
            return this;
        }

        public Parameters build() {
            return new Parameters(values.clone());
        }
    }
}
