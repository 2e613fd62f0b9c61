package org.earthshade.habitability;

import static org.earthshade.habitability.Quantity.AXIS;
import static org.earthshade.habitability.Quantity.DENSITY;
import static org.earthshade.habitability.Quantity.ECCENTRICITY;
import static org.earthshade.habitability.Quantity.EQUILIBRIUM_TEMPERATURE;
import static org.earthshade.habitability.Quantity.ESCAPE_VELOCITY;
import static org.earthshade.habitability.Quantity.FLUX;
import static org.earthshade.habitability.Quantity.MASS;
import static org.earthshade.habitability.Quantity.PERIOD;
import static org.earthshade.habitability.Quantity.RADIUS;
import static org.earthshade.habitability.Quantity.STAR_LOG_G;
import static org.earthshade.habitability.Quantity.STAR_LUMINOSITY;
import static org.earthshade.habitability.Quantity.STAR_MASS;
import static org.earthshade.habitability.Quantity.STAR_RADIUS;
import static org.earthshade.habitability.Quantity.STAR_TEFF;
import static org.earthshade.habitability.Quantity.SURFACE_TEMPERATURE;

import java.util.EnumMap;
import java.util.function.DoubleSupplier;
import org.earthshade.astro.Constants;

/// Fills in what a planet's given values imply: exact physics first, typical relations after. A given value is never
/// replaced, but for a mass that is only an upper limit.
public record Derivation(MassRadius massRadius, SurfaceModel surfaceModel) {
    public static final Derivation DEFAULT = new Derivation(MassRadius.CHEN_KIPPING, SurfaceModel.CURRENT);

    /// The relations of Saha et al.'s day.
    public static final Derivation PAPER = new Derivation(MassRadius.PAPER, SurfaceModel.PAPER);

    /// Earth's equilibrium temperature at albedo 0.3.
    private static final double EARTH_EQUILIBRIUM_K = 254.768;

    private static final double STAR_MASS_SCATTER_DEX = 0.08;

    public Parameters complete(Parameters given) {
        return complete(given, () -> 0);
    }

    /// @param normals standard normal deviates, by which estimates from a relation scatter as real planets do
    Parameters complete(Parameters given, DoubleSupplier normals) {
        var sheet = new Sheet(given.copy());
        fillBody(sheet, normals);
        fillStar(sheet, normals);
        fillOrbit(sheet);
        sheet.derive(
                SURFACE_TEMPERATURE,
                surfaceModel.surfaceK(sheet.get(EQUILIBRIUM_TEMPERATURE), sheet.get(MASS), sheet.get(RADIUS)));
        return new Parameters(sheet.values);
    }

    public static double luminositySuns(double radiusSuns, double teffK) {
        return square(radiusSuns * square(teffK / Constants.SUN_TEFF_K));
    }

    static double equilibriumK(double fluxEarths) {
        return EARTH_EQUILIBRIUM_K * Math.sqrt(Math.sqrt(fluxEarths));
    }

    /// Any two of radius, mass, density = M/R³ and escape velocity = √(M/R) fix the other two.
    private void fillBody(Sheet sheet, DoubleSupplier normals) {
        double density = sheet.get(DENSITY);
        double escape = sheet.get(ESCAPE_VELOCITY);
        if (sheet.lacks(RADIUS)) {
            sheet.derive(RADIUS, StrictMath.cbrt(sheet.get(MASS) / density));
            sheet.derive(RADIUS, sheet.get(MASS) / square(escape));
            sheet.derive(RADIUS, escape / Math.sqrt(density));
            double typical = massRadius.radiusEarths(sheet.get(MASS));
            sheet.estimate(RADIUS, typical * factor(normals, MassRadius.radiusScatterDex(typical)));
        }
        double radius = sheet.get(RADIUS);
        double volume = radius * radius * radius;
        sheet.derive(MASS, density * volume);
        sheet.derive(MASS, square(escape) * radius);
        boolean limited = sheet.is(MASS, Origin.UPPER_LIMIT) && !sheet.is(RADIUS, Origin.RELATION);
        if (sheet.lacks(MASS) || limited) {
            double typical = massRadius.massEarths(radius) * factor(normals, MassRadius.massScatterDex(radius));
            if (typical < sheet.get(MASS)) sheet.values.remove(MASS);
            sheet.estimate(MASS, typical);
        }
        sheet.derive(DENSITY, sheet.get(MASS) / volume);
        sheet.derive(ESCAPE_VELOCITY, Math.sqrt(sheet.get(MASS) / radius));
    }

    private static void fillStar(Sheet sheet, DoubleSupplier normals) {
        double teff = sheet.get(STAR_TEFF);
        sheet.derive(STAR_RADIUS, Math.sqrt(sheet.get(STAR_LUMINOSITY) / luminositySuns(1, teff)));
        // The reverse, a radius from log g, is too poor for red dwarfs to place a planet in the zone.
        if (sheet.lacks(STAR_MASS)) {
            double gravity = Math.pow(10, sheet.get(STAR_LOG_G) - Constants.SUN_LOG_G_CGS);
            sheet.derive(STAR_MASS, gravity * square(sheet.get(STAR_RADIUS)));
            sheet.derive(STAR_MASS, Math.pow(sheet.get(AXIS), 3) / square(years(sheet)));
            sheet.estimate(STAR_MASS, sheet.get(STAR_RADIUS) * factor(normals, STAR_MASS_SCATTER_DEX));
        }
        sheet.derive(STAR_LUMINOSITY, luminositySuns(sheet.get(STAR_RADIUS), teff));
    }

    /// Kepler's third law, then flux and temperature averaged over the orbit (Méndez & Rivera-Valentín 2017).
    private static void fillOrbit(Sheet sheet) {
        sheet.derive(AXIS, StrictMath.cbrt(sheet.get(STAR_MASS) * square(years(sheet))));
        double axis = sheet.get(AXIS);
        sheet.derive(PERIOD, Constants.DAYS_PER_YEAR * axis * Math.sqrt(axis / sheet.get(STAR_MASS)));
        if (sheet.lacks(FLUX)) {
            double e2 = sheet.lacks(ECCENTRICITY) ? 0 : square(sheet.get(ECCENTRICITY));
            double circular = sheet.get(STAR_LUMINOSITY) / square(axis);
            sheet.derive(FLUX, circular / Math.sqrt(1 - e2));
            sheet.derive(EQUILIBRIUM_TEMPERATURE, equilibriumK(circular) * (1 - e2 / 16 - 15 * e2 * e2 / 1024));
        }
        sheet.derive(FLUX, square(square(sheet.get(EQUILIBRIUM_TEMPERATURE) / EARTH_EQUILIBRIUM_K)));
        sheet.derive(EQUILIBRIUM_TEMPERATURE, equilibriumK(sheet.get(FLUX)));
    }

    private static double years(Sheet sheet) {
        return sheet.get(PERIOD) / Constants.DAYS_PER_YEAR;
    }

    private static double factor(DoubleSupplier normals, double scatterDex) {
        return Math.pow(10, scatterDex * normals.getAsDouble());
    }

    private static double square(double x) {
        return x * x;
    }

    /// The values so far. A missing one reads as NaN, and a formula that gives NaN fills nothing.
    private record Sheet(EnumMap<Quantity, Value> values) {
        double get(Quantity quantity) {
            Value value = values.get(quantity);
            return value == null ? Double.NaN : value.value();
        }

        boolean lacks(Quantity quantity) {
            return !values.containsKey(quantity);
        }

        boolean is(Quantity quantity, Origin origin) {
            Value value = values.get(quantity);
            return value != null && value.origin() == origin;
        }

        void derive(Quantity quantity, double value) {
            fill(quantity, value, Origin.DERIVED);
        }

        void estimate(Quantity quantity, double value) {
            fill(quantity, value, Origin.RELATION);
        }

        private void fill(Quantity quantity, double value, Origin origin) {
            if (value > 0 && Double.isFinite(value) && lacks(quantity)) values.put(quantity, Value.of(value, origin));
        }
    }
}
