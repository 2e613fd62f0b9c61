package org.earthshade.habitability.reading;

import static org.earthshade.habitability.Quantity.AXIS;
import static org.earthshade.habitability.Quantity.DENSITY;
import static org.earthshade.habitability.Quantity.ECCENTRICITY;
import static org.earthshade.habitability.Quantity.ESCAPE_VELOCITY;
import static org.earthshade.habitability.Quantity.FLUX;
import static org.earthshade.habitability.Quantity.MASS;
import static org.earthshade.habitability.Quantity.PERIOD;
import static org.earthshade.habitability.Quantity.RADIUS;
import static org.earthshade.habitability.Quantity.STAR_J_MAG;
import static org.earthshade.habitability.Quantity.STAR_K_MAG;
import static org.earthshade.habitability.Quantity.STAR_LOG_G;
import static org.earthshade.habitability.Quantity.STAR_LUMINOSITY;
import static org.earthshade.habitability.Quantity.STAR_MASS;
import static org.earthshade.habitability.Quantity.STAR_RADIUS;
import static org.earthshade.habitability.Quantity.STAR_TEFF;
import static org.earthshade.habitability.Quantity.SURFACE_TEMPERATURE;

import java.util.List;
import java.util.stream.Stream;
import org.earthshade.habitability.Origin;
import org.earthshade.habitability.Quantity;
import org.earthshade.table.Table;

/// The published catalogs, from the most trusted to the least, and what they call each quantity.
public enum CatalogLayout {
    NASA("NASA Exoplanet Archive", Credit.NASA),
    EXOPLANET_EU(
            "Extrasolar Planets Encyclopaedia",
            "The Extrasolar Planets Encyclopaedia (exoplanet.eu), Paris Observatory; Schneider et al. 2011."),
    PHL("PHL Habitable Worlds Catalog", Credit.PHL),
    PHL_EC("PHL Exoplanets Catalog", Credit.PHL),
    /// No catalog's: a table with names of its author's choosing.
    PLAIN("Table", ""),
    KOI("Kepler Objects of Interest", Credit.NASA),
    TOI("TESS Objects of Interest", Credit.NASA);

    private final String title;
    private final String credit;

    private static final class Credit {
        static final String NASA = "The NASA Exoplanet Archive, operated by Caltech under contract with NASA's"
                + " Exoplanet Exploration Program.";
        static final String PHL = "The Planetary Habitability Laboratory, PHL @ UPR Arecibo.";
    }

    /// Where several columns hold one quantity, the first with a value counts.
    record Field(Quantity quantity, String column, Unit unit, Origin origin) {}

    CatalogLayout(String title, String credit) {
        this.title = title;
        this.credit = credit;
    }

    static CatalogLayout of(Table table) {
        if (has(table, "kepoi_name", "koi_prad")) return KOI;
        if (has(table, "toi") && has(table, "pl_rade")) return TOI;
        if (has(table, "pl_rade", "pl_radj", "pl_bmasse", "pl_bmassj", "pl_masse", "pl_massj")) return NASA;
        if (has(table, "P. SFlux Mean", "P. Sem Major Axis", "P. Esc Vel", "S. Teff")) return PHL_EC;
        if (has(table, "P_FLUX", "P_SEMI_MAJOR_AXIS", "S_TEMPERATURE")) return PHL;
        return has(table, "planet_status", "mass_sini") ? EXOPLANET_EU : PLAIN;
    }

    public String title() {
        return title;
    }

    public String credit() {
        return credit;
    }

    public boolean listsCandidates() {
        return this == KOI || this == TOI;
    }

    List<Field> fields() {
        return switch (this) {
            case NASA, TOI -> nasa();
            case KOI -> kepler();
            case PHL -> phl();
            case PHL_EC -> earlyPhl();
            case EXOPLANET_EU -> encyclopaedia();
            case PLAIN -> List.of();
        };
    }

    /// `pl_eqt` is left out: each paper computes it with its own albedo.
    private static List<Field> nasa() {
        return List.of(
                given(RADIUS, "pl_rade"),
                new Field(RADIUS, "pl_radj", Unit.JUPITER_RADII, Origin.GIVEN),
                given(MASS, "pl_bmasse"),
                new Field(MASS, "pl_bmassj", Unit.JUPITER_MASSES, Origin.GIVEN),
                given(MASS, "pl_masse"),
                new Field(MASS, "pl_massj", Unit.JUPITER_MASSES, Origin.GIVEN),
                new Field(MASS, "pl_msinie", Unit.OWN, Origin.MINIMUM),
                new Field(DENSITY, "pl_dens", Unit.GRAMS_PER_CC, Origin.GIVEN),
                given(FLUX, "pl_insol"),
                given(PERIOD, "pl_orbper"),
                given(AXIS, "pl_orbsmax"),
                given(ECCENTRICITY, "pl_orbeccen"),
                given(STAR_TEFF, "st_teff"),
                given(STAR_RADIUS, "st_rad"),
                given(STAR_MASS, "st_mass"),
                new Field(STAR_LUMINOSITY, "st_lum", Unit.LOG_SUN, Origin.GIVEN),
                given(STAR_LOG_G, "st_logg"),
                given(STAR_J_MAG, "sy_jmag"),
                given(STAR_K_MAG, "sy_kmag"));
    }

    private static List<Field> kepler() {
        return List.of(
                given(RADIUS, "koi_prad"),
                given(FLUX, "koi_insol"),
                given(PERIOD, "koi_period"),
                given(AXIS, "koi_sma"),
                given(STAR_TEFF, "koi_steff"),
                given(STAR_RADIUS, "koi_srad"),
                given(STAR_MASS, "koi_smass"),
                given(STAR_LOG_G, "koi_slogg"),
                given(STAR_J_MAG, "koi_jmag"),
                given(STAR_K_MAG, "koi_kmag"));
    }

    private static List<Field> phl() {
        return List.of(
                given(RADIUS, "P_RADIUS"),
                estimate(RADIUS, "P_RADIUS_EST"),
                given(MASS, "P_MASS"),
                estimate(MASS, "P_MASS_EST"),
                estimate(SURFACE_TEMPERATURE, "P_TEMP_SURF"),
                given(FLUX, "P_FLUX"),
                given(PERIOD, "P_PERIOD"),
                given(AXIS, "P_SEMI_MAJOR_AXIS"),
                given(ECCENTRICITY, "P_ECCENTRICITY"),
                given(STAR_TEFF, "S_TEMPERATURE"),
                given(STAR_RADIUS, "S_RADIUS"),
                given(STAR_MASS, "S_MASS"),
                given(STAR_LOG_G, "S_LOG_G"));
    }

    /// The published scores come from this catalog's own rounded density and escape velocity.
    private static List<Field> earlyPhl() {
        return List.of(
                given(RADIUS, "P. Radius"),
                given(MASS, "P. Mass"),
                estimate(DENSITY, "P. Density"),
                estimate(ESCAPE_VELOCITY, "P. Esc Vel"),
                estimate(SURFACE_TEMPERATURE, "P. Ts Mean"),
                given(FLUX, "P. SFlux Mean"),
                given(PERIOD, "P. Period"),
                given(AXIS, "P. Sem Major Axis"),
                given(ECCENTRICITY, "P. Eccentricity"),
                given(STAR_TEFF, "S. Teff"),
                given(STAR_RADIUS, "S. Radius"),
                given(STAR_MASS, "S. Mass"));
    }

    private static List<Field> encyclopaedia() {
        return List.of(
                new Field(RADIUS, "radius", Unit.JUPITER_RADII, Origin.GIVEN),
                new Field(MASS, "mass", Unit.JUPITER_MASSES, Origin.GIVEN),
                new Field(MASS, "mass_sini", Unit.JUPITER_MASSES, Origin.MINIMUM),
                given(PERIOD, "orbital_period"),
                given(AXIS, "semi_major_axis"),
                given(ECCENTRICITY, "eccentricity"),
                given(STAR_TEFF, "star_teff"),
                given(STAR_RADIUS, "star_radius"),
                given(STAR_MASS, "star_mass"),
                given(STAR_J_MAG, "mag_j"),
                given(STAR_K_MAG, "mag_k"));
    }

    private static Field given(Quantity quantity, String column) {
        return new Field(quantity, column, Unit.OWN, Origin.GIVEN);
    }

    private static Field estimate(Quantity quantity, String column) {
        return new Field(quantity, column, Unit.OWN, Origin.SOURCE_ESTIMATE);
    }

    private static boolean has(Table table, String... anyOf) {
        return Stream.of(anyOf).anyMatch(name -> table.column(name) != null);
    }
}
