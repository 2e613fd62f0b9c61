package org.earthshade.habitability;

import com.fasterxml.jackson.annotation.JsonValue;
import org.earthshade.input.InputException;

/// Everything about a planet or its star that a score can use. The ranges exclude only nonsense.
public enum Quantity {
    RADIUS("radiusEarths", "radius", "Earth radii", 1e-4, 2000),
    MASS("massEarths", "mass", "Earth masses", 1e-10, 1e6),
    DENSITY("densityEarths", "density", "Earth densities", 1e-6, 1e7),
    ESCAPE_VELOCITY("escapeVelocityEarths", "escape velocity", "Earth escape velocities", 1e-5, 1e4),
    SURFACE_TEMPERATURE("surfaceTemperatureK", "surface temperature", "K", 0.1, 1e5),
    EQUILIBRIUM_TEMPERATURE("equilibriumTemperatureK", "equilibrium temperature", "K", 0.1, 1e5),
    FLUX("fluxEarths", "flux", "Earth fluxes", 1e-15, 1e10),
    PERIOD("periodDays", "period", "days", 1e-3, 1e11),
    AXIS("semiMajorAxisAu", "semi-major axis", "AU", 1e-5, 1e6),
    ECCENTRICITY("eccentricity", "eccentricity", "", 0, 0.9999),
    STAR_TEFF("starTeffK", "star's temperature", "K", 100, 1e6),
    STAR_RADIUS("starRadiusSuns", "star's radius", "solar radii", 1e-6, 3000),
    STAR_MASS("starMassSuns", "star's mass", "solar masses", 1e-3, 300),
    STAR_LUMINOSITY("starLuminositySuns", "star's luminosity", "solar luminosities", 1e-12, 1e8),
    STAR_LOG_G("starLogG", "star's log g", "cgs", -2, 16),
    STAR_J_MAG("starJMag", "star's J magnitude", "mag", -30, 35),
    STAR_K_MAG("starKMag", "star's K magnitude", "mag", -30, 35);

    private final String key;
    private final String field;
    private final String label;
    private final String unit;
    private final double least;
    private final double most;

    Quantity(String key, String label, String unit, double least, double most) {
        this.key = key;
        this.field = key.replaceFirst("(Earths|Suns|Days|Au|K)$", "");
        this.label = label;
        this.unit = unit;
        this.least = least;
        this.most = most;
    }

    /// Its name in JSON and in exported tables.
    @JsonValue
    public String key() {
        return key;
    }

    /// Its name in forms, without the unit: "escapeVelocity".
    public String field() {
        return field;
    }

    public String label() {
        return label;
    }

    public String unit() {
        return unit;
    }

    /// Whether only values above zero make sense, so that errors act as factors.
    public boolean isPositive() {
        return least > 0;
    }

    public boolean allows(double value) {
        return value >= least && value <= most;
    }

    void require(double value) {
        if (allows(value)) return;
        String range = isPositive() && value <= 0
                ? "above zero"
                : "between %s and %s %s".formatted(Digits.of(least, 4), Digits.of(most, 4), unit);
        throw new InputException("The %s must be %s, but is %s.".formatted(label, range.strip(), Digits.of(value, 7)));
    }
}
