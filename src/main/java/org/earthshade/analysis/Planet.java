package org.earthshade.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Measured;
import org.earthshade.astro.Star;
import org.earthshade.fit.TransitFit;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Draws;
import org.earthshade.habitability.Draws.Sampler;
import org.earthshade.habitability.Habitability;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Value;
import org.jspecify.annotations.Nullable;

/// The planet that a fitted transit and its star imply. The intervals hold the fit's errors and the star's together.
/// Whatever the star or a lone transit leaves open is null.
///
/// @param massEarths typical of the radius; a transit measures no mass
/// @param assumptions sentences on what was assumed in place of a measurement
public record Planet(
        @Nullable Measured radiusEarths,
        @Nullable Measured massEarths,
        @Nullable Measured semiMajorAxisAu,
        @Nullable Measured fluxEarths,
        @Nullable Measured equilibriumTemperatureK,
        @Nullable Measured surfaceTemperatureK,
        @Nullable Measured cdhs,
        Habitability habitability,
        @Nullable Double leagueProbability,
        List<String> assumptions) {

    /// Null where the star is too little known to give a size or a flux.
    public static @Nullable Planet of(TransitFit fit, Star star) {
        var inputs = new Inputs(
                fit,
                interval(Quantity.STAR_RADIUS, star.radiusSuns(), star.radiusErrorSuns()),
                interval(Quantity.STAR_MASS, star.massSuns(), star.massErrorSuns()),
                interval(Quantity.STAR_TEFF, star.teffK(), star.teffErrorK()));
        Parameters nominal = Draws.nominal(Derivation.DEFAULT, sampler -> inputs.fill(sampler, Measured::value));
        if (!nominal.has(Quantity.RADIUS) && !nominal.has(Quantity.FLUX)) return null;
        var draws = new Draws(Derivation.DEFAULT, sampler -> inputs.fill(sampler, sampler::around));
        return new Planet(
                draws.spread(nominal, Quantity.RADIUS),
                draws.spread(nominal, Quantity.MASS),
                draws.spread(nominal, Quantity.AXIS),
                draws.spread(nominal, Quantity.FLUX),
                draws.spread(nominal, Quantity.EQUILIBRIUM_TEMPERATURE),
                draws.spread(nominal, Quantity.SURFACE_TEMPERATURE),
                draws.cdhsSpread(nominal),
                Habitability.of(nominal),
                draws.leagueProbability(),
                assumptions(nominal, star));
    }

    private record Inputs(
            TransitFit fit,
            @Nullable Measured starRadius,
            @Nullable Measured starMass,
            @Nullable Measured starTeff) {

        /// One draw of the star serves both size and flux, so their errors keep their correlation.
        void fill(Sampler planet, ToDoubleFunction<Measured> pick) {
            if (fit.periodDays() instanceof Measured period) planet.set(Quantity.PERIOD, period.value());
            if (starMass != null) planet.set(Quantity.STAR_MASS, pick.applyAsDouble(starMass));
            double teffK = starTeff == null ? Double.NaN : pick.applyAsDouble(starTeff);
            planet.set(Quantity.STAR_TEFF, teffK);
            if (starRadius != null) {
                double radiusSuns = pick.applyAsDouble(starRadius);
                double ratio = pick.applyAsDouble(fit.radiusRatio());
                planet.set(Quantity.STAR_RADIUS, radiusSuns);
                planet.set(Quantity.RADIUS, ratio * radiusSuns * Constants.SUN_RADIUS_EARTHS);
            } else if (fit.axisStarRadii() instanceof Measured axis) {
                // Flux depends on the orbit's size in stellar radii alone, which the transit's shape measures.
                double perSunRadiusAu = pick.applyAsDouble(axis) * Constants.SUN_RADIUS_AU;
                planet.set(Quantity.FLUX, Derivation.luminositySuns(1, teffK) / (perSunRadiusAu * perSunRadiusAu));
            }
        }
    }

    private static @Nullable Measured interval(Quantity quantity, @Nullable Double value, @Nullable Double error) {
        return value == null ? null : Draws.interval(quantity, Value.given(value, isStated(error) ? error : null));
    }

    private static boolean isStated(@Nullable Double error) {
        return error != null && error > 0 && Double.isFinite(error);
    }

    private static List<String> assumptions(Parameters planet, Star star) {
        var notes = new ArrayList<String>();
        noteAssumedError(notes, Quantity.STAR_RADIUS, star.radiusSuns(), star.radiusErrorSuns());
        noteAssumedError(notes, Quantity.STAR_MASS, star.massSuns(), star.massErrorSuns());
        noteAssumedError(notes, Quantity.STAR_TEFF, star.teffK(), star.teffErrorK());
        if (star.massSuns() == null && planet.has(Quantity.AXIS)) {
            notes.add("The star's mass is unknown; it was taken equal to its radius in solar units, as for a dwarf.");
        }
        if (star.radiusSuns() == null) {
            notes.add("The star's radius is unknown; the flux comes from the transit's shape.");
        }
        if (planet.has(Quantity.MASS)) notes.add("The mass is the typical one for this radius.");
        if (planet.has(Quantity.FLUX)) {
            notes.add("The orbit was taken as circular, with Earth's albedo and greenhouse warming.");
        }
        return List.copyOf(notes);
    }

    private static void noteAssumedError(
            List<String> notes, Quantity quantity, @Nullable Double value, @Nullable Double error) {
        if (value != null && !isStated(error)) {
            notes.add("The %s has no stated error; %d%% was assumed."
                    .formatted(quantity.label(), Math.round(100 * Draws.assumedRelativeError(quantity))));
        }
    }
}
