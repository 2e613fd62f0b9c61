package org.earthshade.habitability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// What the formulas say of one planet. Whatever is null could not be computed, and `unknown` says why.
///
/// @param esi from radius, density, escape velocity and temperature
/// @param esiRadiusFlux the two-input index that the Planetary Habitability Laboratory lists
/// @param coreMember a member in the conservative zone that is small enough to be rocky
/// @param leagueReason one sentence on why it is in or out
public record Habitability(
        @Nullable Double cdhsCrs,
        @Nullable Double cdhsDrs,
        @Nullable Double esi,
        @Nullable Double esiRadiusFlux,
        @Nullable Double surfaceTemperatureK,
        @Nullable Zone zone,
        @Nullable Boolean earthLeague,
        boolean coreMember,
        List<LeagueCondition> failedConditions,
        String leagueReason,
        @Nullable ThermalClass thermalClassByRule,
        List<String> unknown,
        List<String> cautions) {
    public static final double LARGEST_ROCKY_RADIUS_EARTHS = 1.6;

    /// @param planet as [Derivation] completed it
    public static Habitability of(Parameters planet) {
        Zone zone = Zone.of(planet);
        Boolean member = LeagueCondition.membership(planet, CobbDouglas.CRS);
        double radius = planet.orNaN(Quantity.RADIUS);
        boolean core =
                Boolean.TRUE.equals(member) && zone == Zone.CONSERVATIVE && radius <= LARGEST_ROCKY_RADIUS_EARTHS;
        List<LeagueCondition> failed = Arrays.stream(LeagueCondition.values())
                .filter(condition -> Boolean.FALSE.equals(condition.test(planet, CobbDouglas.CRS)))
                .toList();
        return new Habitability(
                known(Cdhs.score(planet, CobbDouglas.CRS)),
                known(Cdhs.score(planet, CobbDouglas.DRS)),
                known(Esi.fourInputs(planet)),
                known(Esi.twoInputs(radius, planet.orNaN(Quantity.FLUX))),
                planet.number(Quantity.SURFACE_TEMPERATURE),
                zone,
                member,
                core,
                failed,
                reason(planet, member, core, failed),
                ThermalClass.byRule(planet),
                unknowns(planet, zone),
                cautions(planet, zone));
    }

    /// A few words for a table's cell.
    public String leagueSummary() {
        if (earthLeague == null) return "unknown";
        if (earthLeague) return coreMember ? "core member" : "member";
        return switch (failedConditions.getFirst()) {
            case ZONE -> zone == Zone.TOO_HOT ? "no: too hot" : "no: too cold";
            case CDHS -> "no: too large";
            case SIZE -> "no: too small";
            case STAR -> "no: hot star";
        };
    }

    static @Nullable Double known(double value) {
        return Double.isFinite(value) ? value : null;
    }

    private static String reason(
            Parameters planet, @Nullable Boolean member, boolean core, List<LeagueCondition> failed) {
        if (member == null) {
            return Zone.of(planet) == null
                    ? "Membership is unknown, because its place in the habitable zone is."
                    : "Membership is unknown, because its size is.";
        }
        if (!member) {
            return failed.stream()
                    .map(condition -> condition.failure(planet))
                    .collect(Collectors.joining(", and ", "Not in the Earth League: ", "."));
        }
        if (core) return "A core member of the Earth League: probably rocky, and in the conservative zone.";
        return planet.orNaN(Quantity.RADIUS) > LARGEST_ROCKY_RADIUS_EARTHS
                ? "In the Earth League, but probably too large to be rocky."
                : "In the Earth League, though only in the optimistic zone.";
    }

    private static List<String> unknowns(Parameters planet, @Nullable Zone zone) {
        var reasons = new ArrayList<String>();
        if (!planet.has(Quantity.RADIUS)) {
            reasons.add("CDHS and ESI need the planet's radius, or a planetary mass.");
        } else if (!planet.has(Quantity.MASS)) {
            reasons.add("CDHS and ESI need a mass: a giant's radius does not tell it.");
        }
        if (!planet.has(Quantity.SURFACE_TEMPERATURE)) {
            reasons.add("CDHS and ESI need a temperature, or the flux to estimate one from.");
        }
        if (!planet.has(Quantity.FLUX)) {
            reasons.add("The zone and the thermal class need the flux, or the period or distance"
                    + " with the star's radius and temperature.");
        } else if (zone == null) {
            reasons.add("The zone needs the star's temperature.");
        }
        return List.copyOf(reasons);
    }

    private static List<String> cautions(Parameters planet, @Nullable Zone zone) {
        var cautions = new ArrayList<String>();
        if (planet.orNaN(Quantity.RADIUS) > LARGEST_ROCKY_RADIUS_EARTHS) {
            cautions.add("Above 1.6 Earth radii a planet is probably not rocky, and may have no surface.");
        }
        double impliedDensity = planet.orNaN(Quantity.MASS) / Math.pow(planet.orNaN(Quantity.RADIUS), 3);
        if (Math.abs(Math.log(planet.orNaN(Quantity.DENSITY) / impliedDensity)) > Math.log(3)) {
            cautions.add("The density does not fit the mass and radius. It should be in Earth's units, not g/cm³.");
        }
        double teff = planet.orNaN(Quantity.STAR_TEFF);
        if (teff < ZoneEdge.COOLEST_STAR_K || teff > ZoneEdge.HOTTEST_STAR_K) {
            cautions.add("The zone is fitted for stars of 2600-7200 K; the nearer end of that range was used.");
        }
        if (planet.get(Quantity.SURFACE_TEMPERATURE) instanceof Value surface && surface.origin() == Origin.IMPUTED) {
            cautions.add("The temperature is a guess from planets with similar orbits, often wrong by 100 K or more.");
        }
        if (zone != null
                && zone.isHabitable()
                && planet.orNaN(Quantity.SURFACE_TEMPERATURE) >= ThermalClass.BOILING_K) {
            cautions.add("Water boils at this surface temperature. Neither method would notice: both go by the flux.");
        }
        return List.copyOf(cautions);
    }
}
