package org.earthshade.catalog;

import java.util.List;
import org.earthshade.astro.Constants;
import org.earthshade.habitability.Listing;
import org.earthshade.habitability.Origin;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Value;

/// What a fresh install holds: the Solar System, and the ten planets of Saha et al. 2018 with the values that they
/// used.
final class BuiltInPlanets {
    static final String SOURCE = "built in";

    private BuiltInPlanets() {}

    private record Host(Listing listing, double teffK, double radiusSuns, double massSuns) {
        Parameters.Builder planet(double radiusEarths, double periodDays, double axisAu) {
            return Parameters.builder()
                    .given(Quantity.RADIUS, radiusEarths)
                    .given(Quantity.PERIOD, periodDays)
                    .given(Quantity.AXIS, axisAu)
                    .given(Quantity.STAR_TEFF, teffK)
                    .given(Quantity.STAR_RADIUS, radiusSuns)
                    .given(Quantity.STAR_MASS, massSuns);
        }
    }

    static List<PlanetRecord> all() {
        Host kepler186 = new Host(seen("Kepler-186", 298.653, 43.955, 151, true), 3788, 0.47, 0.48);
        Host proxima = new Host(seen("Proxima Cen", 217.429, -62.6795, 1.29, false), 3050, 0.14, 0.12);
        Host gj163 = new Host(seen("GJ 163", 62.316, -53.3736, 15, false), 3500, 0.40, 0.40);
        Host trappist = new Host(seen("TRAPPIST-1", 346.622, -5.0414, 12.1, true), 2550, 0.12, 0.08);
        return List.of(
                // Radius, mass, temperature (a giant's at one bar), period, semi-major axis.
                solar("Mercury", 0.383, 0.0553, 440, 87.97, 0.387),
                solar("Venus", 0.950, 0.815, 737, 224.7, 0.723),
                solar("Earth", 1, 1, 288, 365.26, 1),
                solar("Mars", 0.532, 0.107, 210, 687.0, 1.524),
                solar("Jupiter", 10.97, Constants.JUPITER_MASS_EARTHS, 165, 4332.6, 5.203),
                solar("Saturn", 9.14, 95.16, 134, 10_759, 9.537),
                solar("Uranus", 3.98, 14.54, 76, 30_687, 19.19),
                solar("Neptune", 3.86, 17.15, 72, 60_190, 30.07),
                // Radius, period and axis; then density, escape velocity, temperature and flux.
                paper(kepler186, "f", kepler186.planet(1.11, 129.95, 0.356), 0.90, 1.05, 226.7, 0.3247),
                paper(proxima, "b", proxima.planet(1.12, 11.19, 0.0485), 0.90, 1.06, 262.1, 0.700522),
                paper(gj163, "c", gj163.planet(1.83, 25.64, 0.1254), 1.19, 1.99, 320.1, 1.404),
                paper(trappist, "b", trappist.planet(1.09, 1.511, 0.0111), 0.67, 0.89, 396.5, 4.207),
                paper(trappist, "c", trappist.planet(1.06, 2.422, 0.0152), 1.17, 1.14, 347.9, 2.245),
                paper(trappist, "d", trappist.planet(0.77, 4.05, 0.0214), 0.90, 0.73, 292.4, 1.130),
                paper(trappist, "e", trappist.planet(0.92, 6.10, 0.0282), 0.82, 0.83, 260.4, 0.6544),
                paper(trappist, "f", trappist.planet(1.04, 9.21, 0.0371), 0.59, 0.80, 229.7, 0.3773),
                paper(trappist, "g", trappist.planet(1.13, 12.35, 0.0451), 0.94, 1.09, 216.1, 0.2553),
                paper(trappist, "h", trappist.planet(0.75, 20.0, 0.063), 0.81, 0.68, 181.8, 0.1308));
    }

    private static Listing seen(String star, double raDegrees, double decDegrees, double parsecs, boolean transits) {
        String method = transits ? "Transit" : "Radial Velocity";
        return new Listing(null, star, null, raDegrees, decDegrees, parsecs, method, null, transits, false, false);
    }

    private static PlanetRecord solar(
            String name, double radiusEarths, double massEarths, double surfaceK, double periodDays, double axisAu) {
        var sun = new Host(
                new Listing(null, "Sun", null, null, null, null, null, null, false, false, false),
                Constants.SUN_TEFF_K,
                1,
                1);
        Parameters.Builder planet = sun.planet(radiusEarths, periodDays, axisAu)
                .given(Quantity.MASS, massEarths)
                .given(Quantity.SURFACE_TEMPERATURE, surfaceK);
        return new PlanetRecord(name, planet.build(), sun.listing());
    }

    private static PlanetRecord paper(
            Host host,
            String letter,
            Parameters.Builder planet,
            double density,
            double escape,
            double surfaceK,
            double flux) {
        planet.put(Quantity.DENSITY, Value.of(density, Origin.SOURCE_ESTIMATE))
                .put(Quantity.ESCAPE_VELOCITY, Value.of(escape, Origin.SOURCE_ESTIMATE))
                .put(Quantity.SURFACE_TEMPERATURE, Value.of(surfaceK, Origin.SOURCE_ESTIMATE))
                .given(Quantity.FLUX, flux);
        if (Boolean.FALSE.equals(host.listing().transits())) {
            planet.put(Quantity.RADIUS, Value.of(planet.build().orNaN(Quantity.RADIUS), Origin.SOURCE_ESTIMATE));
        }
        return new PlanetRecord(host.listing().starName() + " " + letter, planet.build(), host.listing());
    }
}
