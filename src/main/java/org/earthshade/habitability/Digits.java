package org.earthshade.habitability;

import java.math.BigDecimal;
import java.math.MathContext;

/// Numbers for people to read, the same in every locale.
public final class Digits {
    private Digits() {}

    /// Rounds to significant digits, with an exponent only for the very large and the very small.
    public static String of(double value, int significant) {
        if (!Double.isFinite(value)) return Double.toString(value);
        var rounded =
                BigDecimal.valueOf(value).round(new MathContext(significant)).stripTrailingZeros();
        return Math.abs(value) < 1e7 && Math.abs(value) > 1e-6 ? rounded.toPlainString() : rounded.toString();
    }
}
