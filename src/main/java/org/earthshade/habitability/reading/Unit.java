package org.earthshade.habitability.reading;

import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.earthshade.astro.Constants;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Value;
import org.earthshade.table.Column;
import org.jspecify.annotations.Nullable;

/// The units that people write, with the factor to the product's own.
enum Unit {
    /// Whatever the product keeps a quantity in; never written.
    OWN("", 1),
    EARTH(
            "eu|[rmsfv]?e|(in)?(r|m|s|f|v|rho)?(earth|geo)s?(rad|radius|radii|mass|masses|flux|fluxes|units?|1)?",
            1,
            Quantity.RADIUS,
            Quantity.MASS,
            Quantity.DENSITY,
            Quantity.ESCAPE_VELOCITY,
            Quantity.FLUX),
    JUPITER_RADII(
            "r?j|(in)?r?jup(iter)?s?(rad|radius|radii|units?)?", Constants.JUPITER_RADIUS_EARTHS, Quantity.RADIUS),
    JUPITER_MASSES("m?j|(in)?m?jup(iter)?s?(mass|masses|units?)?", Constants.JUPITER_MASS_EARTHS, Quantity.MASS),
    SUN(
            "su|(in)?[rml]?(sun|sol|solar)s?(rad|radius|radii|mass|masses|lum|units?)?",
            1,
            Quantity.STAR_RADIUS,
            Quantity.STAR_MASS,
            Quantity.STAR_LUMINOSITY),
    LOG_SUN("log(10)?l?(sun|sol|solar)", 1, Quantity.STAR_LUMINOSITY),
    RADIUS_KM("km", 1 / 6371.0, Quantity.RADIUS),
    KILOGRAMS("kg", 1 / 5.9722e24, Quantity.MASS),
    GRAMS_PER_CC("g(per)?(cm[3³]|cc)", 1 / 5.51, Quantity.DENSITY),
    KG_PER_M3("kgm[3³]", 1 / 5510.0, Quantity.DENSITY),
    KM_PER_SECOND("kms1?", 1 / 11.186, Quantity.ESCAPE_VELOCITY),
    WATTS_PER_M2("wm[2²]", 1 / 1361.0, Quantity.FLUX),
    KELVIN("k|kelvins?", 1, Quantity.SURFACE_TEMPERATURE, Quantity.EQUILIBRIUM_TEMPERATURE, Quantity.STAR_TEFF),
    CELSIUS("(deg)?c|celsius", 1, Quantity.SURFACE_TEMPERATURE, Quantity.EQUILIBRIUM_TEMPERATURE),
    DAYS("d|days?", 1, Quantity.PERIOD),
    HOURS("h|hrs?|hours?", 1 / Constants.HOURS_PER_DAY, Quantity.PERIOD),
    YEARS("yrs?|years?", Constants.DAYS_PER_YEAR, Quantity.PERIOD),
    AU("au", 1, Quantity.AXIS),
    AXIS_KM("km", 1 / 149_597_870.7, Quantity.AXIS),
    CGS("cgs|dex|(log(10)?)?cms[2²]", 1, Quantity.STAR_LOG_G),
    MAGNITUDES("mag", 1, Quantity.STAR_J_MAG, Quantity.STAR_K_MAG);

    private static final double FREEZING_K = 273.15;

    private final Pattern spellings;
    private final double factor;
    private final Set<Quantity> quantities = EnumSet.noneOf(Quantity.class);

    Unit(String spellings, double factor, Quantity... quantities) {
        this.spellings = Pattern.compile(spellings);
        this.factor = factor;
        this.quantities.addAll(Set.of(quantities));
    }

    /// Null if that is no unit of this quantity.
    static @Nullable Unit of(Quantity quantity, String written) {
        String key = Column.keyOf(
                written.replaceAll("[⊕🜨]", "earth").replaceAll("[☉⊙]", "sun").replace("♃", "jup"));
        for (Unit unit : values()) {
            if (unit.quantities.contains(quantity)
                    && unit.spellings.matcher(key).matches()) {
                return unit;
            }
        }
        return null;
    }

    Value convert(Value value) {
        return switch (this) {
            case CELSIUS ->
                new Value(value.value() + FREEZING_K, value.origin(), value.errorBelow(), value.errorAbove());
            case LOG_SUN -> {
                double linear = Math.pow(10, value.value());
                Value errors = value.times(linear * Math.log(10));
                yield new Value(linear, value.origin(), errors.errorBelow(), errors.errorAbove());
            }
            default -> factor == 1 ? value : value.times(factor);
        };
    }
}
