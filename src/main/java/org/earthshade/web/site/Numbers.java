package org.earthshade.web.site;

import io.quarkus.qute.TemplateExtension;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.earthshade.astro.Measured;
import org.jspecify.annotations.Nullable;

/// Numbers for people: `{num:sig(planet.radiusEarths, 3)}` in a template. What is unknown shows as a dash.
@TemplateExtension(namespace = "num")
public final class Numbers {
    private static final String UNKNOWN = "–";
    private static final int FIGURES_WITHOUT_ERROR = 4;
    /// Errors that differ by less than this factor are shown as one.
    private static final double LOPSIDED = 1.5;
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern(
                    "d MMM yyyy, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    private Numbers() {}

    /// To significant figures, but never rounding the whole part of a number.
    public static String sig(@Nullable Number value, int figures) {
        if (value == null || !Double.isFinite(value.doubleValue())) return UNKNOWN;
        if (value.doubleValue() == 0) return "0";
        return fixed(value, Math.max(0, decimalsFor(value.doubleValue(), figures)));
    }

    /// To significant figures, the whole part too: for a value shown without the error that it is known to have.
    public static String rough(@Nullable Number value, int figures) {
        if (value == null || !Double.isFinite(value.doubleValue())) return UNKNOWN;
        return fixed(value, decimalsFor(value.doubleValue(), figures));
    }

    public static String fixed(@Nullable Number value, int decimals) {
        if (value == null || !Double.isFinite(value.doubleValue())) return UNKNOWN;
        return BigDecimal.valueOf(value.doubleValue())
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString()
                .replace('-', '−');
    }

    public static String count(@Nullable Number value) {
        return value == null ? UNKNOWN : String.format(Locale.ROOT, "%,d", Math.round(value.doubleValue()));
    }

    /// A probability. No model is ever certain, so 0% and 100% are never shown.
    public static String percent(@Nullable Number probability) {
        if (probability == null || !Double.isFinite(probability.doubleValue())) return UNKNOWN;
        double percent = 100 * probability.doubleValue();
        if (percent > 99.9) return ">99.9%";
        if (percent < 0.1) return "<0.1%";
        return fixed(percent, percent < 1 || percent > 99 ? 1 : 0) + "%";
    }

    /// The error to two figures, and the value to the same place.
    public static String measured(@Nullable Measured measured) {
        if (measured == null) return UNKNOWN;
        double error = measured.error();
        if (!(error > 0 && Double.isFinite(error))) return sig(measured.value(), FIGURES_WITHOUT_ERROR);
        int decimals = decimalsFor(error, 2);
        double above = measured.high() - measured.value();
        double below = measured.value() - measured.low();
        String value = fixed(measured.value(), decimals);
        if (Math.max(above, below) <= LOPSIDED * Math.min(above, below)) return value + " ± " + fixed(error, decimals);
        return value + " +" + fixed(above, decimals) + "/−" + fixed(below, decimals);
    }

    public static String withError(@Nullable Double value, @Nullable Double error) {
        if (value == null) return UNKNOWN;
        if (error != null && error > 0) return measured(Measured.symmetric(value, error));
        return plain(BigDecimal.valueOf(value).round(new MathContext(FIGURES_WITHOUT_ERROR)));
    }

    public static long megabytes(long bytes) {
        return bytes >> 20;
    }

    /// In full and with no exponent, as the value of a form's field; empty where unknown.
    public static String plain(@Nullable Number value) {
        return value == null
                ? ""
                : BigDecimal.valueOf(value.doubleValue()).stripTrailingZeros().toPlainString();
    }

    public static String when(@Nullable Instant moment) {
        return moment == null ? UNKNOWN : MINUTE.format(moment);
    }

    private static int decimalsFor(double value, int figures) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(figures));
        return figures - rounded.precision() + rounded.scale();
    }
}
