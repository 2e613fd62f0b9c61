package org.earthshade.habitability.reading;

import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.earthshade.habitability.Quantity;
import org.earthshade.table.Column;
import org.jspecify.annotations.Nullable;

/// What a name of a user's own choosing means, such as "Rp", "star_teff", "mass_jup" or "radiusError".
///
/// @param unit null unless the name ends in one
record PlainName(Quantity quantity, Part part, @Nullable Unit unit) {
    private static final String STAR = "(star|stellar|host|st)s?";
    private static final Map<Quantity, Pattern> NAMES = new EnumMap<>(Quantity.class);
    private static final Pattern ERROR = Pattern.compile(
            "(err(or)?|unc(ertainty)?|sigma)(?:(?<below>2|min|minus|low|lower|lo|below)|(?<above>1|max|plus|high|upper|hi|above))?");

    static {
        name(Quantity.RADIUS, "(planet|pl|p)?(radius|rad|size)|r|rp|rpl|rplanet");
        name(Quantity.MASS, "(planet|pl|p)?mass|m|mp|mpl|mplanet");
        name(Quantity.DENSITY, "(planet|pl|p|mean)?(density|dens)|rho");
        name(Quantity.ESCAPE_VELOCITY, "(escape|esc)(velocity|vel|speed)?|vesc");
        name(Quantity.SURFACE_TEMPERATURE, "(mean)?(surface|surf|planet)(temperature|temp)|ts|tsurf|tsurface");
        name(Quantity.EQUILIBRIUM_TEMPERATURE, "(equilibrium|eq)(temperature|temp)|teq");
        name(Quantity.FLUX, "(stellar|incident|insolation)?flux|insol(ation)?|instellation|s|seff");
        name(Quantity.PERIOD, "(orbital|orbit|orb)?period|p|per|porb");
        name(Quantity.AXIS, "(semimajor)?axis|a|sma|(orbital|orbit)(distance|radius)");
        name(Quantity.ECCENTRICITY, "eccentricity|ecc|e");
        name(
                Quantity.STAR_TEFF,
                STAR + "(teff|temperature|temp)|teff(star)?|tstar|(" + STAR + ")?effectivetemperature");
        name(Quantity.STAR_RADIUS, STAR + "(radius|rad)|rs|(r|radius)star");
        name(Quantity.STAR_MASS, STAR + "mass|ms|(m|mass)star");
        name(Quantity.STAR_LUMINOSITY, "(" + STAR + ")?luminosity|lstar|lum");
        name(Quantity.STAR_LOG_G, "(" + STAR + ")?logg");
        name(Quantity.STAR_J_MAG, "(" + STAR + ")?jmag|magj");
        name(Quantity.STAR_K_MAG, "(" + STAR + ")?kmag|magk");
    }

    enum Part {
        VALUE,
        ERROR,
        ERROR_BELOW,
        ERROR_ABOVE
    }

    /// Null for a name that means none of the quantities.
    static @Nullable PlainName of(String name) {
        String key = Column.keyOf(name.replaceAll("[*★⋆]", "star"));
        Matcher error = ERROR.matcher(key);
        if (!error.find()) return of(key, Part.VALUE);
        Part side = error.group("below") != null ? Part.ERROR_BELOW : Part.ERROR_ABOVE;
        boolean sided = error.group("below") != null || error.group("above") != null;
        return of(error.replaceFirst(""), sided ? side : Part.ERROR);
    }

    /// The longest start of the key that is a name and leaves a unit of that quantity, or nothing.
    private static @Nullable PlainName of(String key, Part part) {
        for (int split = key.length(); split > 0; split--) {
            String rest = key.substring(split);
            // Two letters, such as "pH", are too few to be sure of.
            if (split == 1 && rest.length() == 1) break;
            for (Quantity quantity : Quantity.values()) {
                if (!matches(quantity, key, split)) continue;
                if (rest.isEmpty()) return new PlainName(quantity, part, null);
                if (new PlainName(quantity, part, null).in(rest) instanceof PlainName name) return name;
            }
        }
        return null;
    }

    /// Null if that is no unit of this quantity. A bare radius or mass in solar units is the star's.
    @Nullable
    PlainName in(String writtenUnit) {
        if (Unit.of(quantity, writtenUnit) instanceof Unit found) return new PlainName(quantity, part, found);
        if (Unit.of(Quantity.STAR_MASS, writtenUnit) == null) return null;
        return switch (quantity) {
            case RADIUS -> new PlainName(Quantity.STAR_RADIUS, part, Unit.SUN);
            case MASS -> new PlainName(Quantity.STAR_MASS, part, Unit.SUN);
            default -> null;
        };
    }

    private static boolean matches(Quantity quantity, String key, int length) {
        return NAMES.get(quantity) instanceof Pattern names
                && names.matcher(key).region(0, length).matches();
    }

    private static void name(Quantity quantity, String spellings) {
        NAMES.put(quantity, Pattern.compile(spellings));
    }
}
