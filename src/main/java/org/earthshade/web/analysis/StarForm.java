package org.earthshade.web.analysis;

import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/// A star's fields: radius and mass in Suns, temperature in K. Any may be left out.
public record StarForm(
        @RestForm @Nullable String starRadius,
        @RestForm @Nullable String starMass,
        @RestForm @Nullable String starTeff,
        @RestForm @Nullable String starRadiusError,
        @RestForm @Nullable String starMassError,
        @RestForm @Nullable String starTeffError) {

    Star star() {
        return new Star(
                Typed.number("The star's radius", starRadius),
                Typed.number("The star's mass", starMass),
                Typed.number("The star's temperature", starTeff),
                error("The radius's error", starRadiusError),
                error("The mass's error", starMassError),
                error("The temperature's error", starTeffError));
    }

    private static @Nullable Double error(String what, @Nullable String text) {
        Double error = Typed.number(what, text);
        if (error != null && error < 0) throw new InputException(what + " cannot be negative.");
        return error;
    }
}
