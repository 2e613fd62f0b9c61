package org.earthshade.lightcurve;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.Observation.Mission;
import org.earthshade.lightcurve.Observation.Target;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// What a file's header says of the star. A value that no star could have is ignored.
final class HeaderFacts {
    private static final Pattern CATALOG_ID =
            Pattern.compile("(?i)(?<![a-z])(TIC|KIC|EPIC|kplr|ktwo)[ _-]?0*([1-9]\\d{0,10})(?!\\d)");
    private static final Pattern TIC_IN_FILE_NAME =
            Pattern.compile("^(?:tess\\d{13}-s\\d{4}-|hlsp_.*_tess_.*[-_])(?=\\d{16}\\D)0*(\\d+)");
    private static final long FIRST_EPIC = 200_000_000;
    private static final int LONGEST_NAME = 60;

    private HeaderFacts() {}

    static @Nullable Mission mission(Table table) {
        String said = (table.keyword("MISSION") + " " + table.keyword("TELESCOP")).toUpperCase(Locale.ROOT);
        if (said.matches(".*\\bTESS\\b.*")) return Mission.TESS;
        if (said.contains("K2") || table.number("EPIC") != null) return Mission.K2;
        if (!said.contains("KEPLER")) return null;
        Double id = table.number("KEPLERID");
        return table.number("CAMPAIGN") != null || (id != null && id >= FIRST_EPIC) ? Mission.K2 : Mission.KEPLER;
    }

    static Target target(Table table) {
        Mission mission = mission(table);
        String id = id(table, mission);
        if (mission == null && id != null && !id.startsWith("TIC")) {
            // Every telescope uses TIC numbers, but only Kepler's data go by these.
            mission = id.startsWith("KIC ") ? Mission.KEPLER : id.startsWith("EPIC ") ? Mission.K2 : null;
        }
        Double ra = within(table.number("RA_OBJ", "RA", "CEN_RA"), 0, 360);
        Double dec = within(table.number("DEC_OBJ", "DEC", "DECL", "CEN_DEC"), -90, 90);
        boolean placed = ra != null && dec != null && (ra != 0 || dec != 0);
        return new Target(id, mission, placed ? ra : null, placed ? dec : null);
    }

    private static @Nullable String id(Table table, @Nullable Mission mission) {
        String name = table.keyword("OBJECT", "STAR_NAME", "NAME", "OBJECTID", "TARGET", "LABEL");
        String listed = name == null ? null : catalogId(name);
        if (listed != null) return listed;
        Double tic = within(table.number("TICID", "TIC_ID"), 1, 1e11);
        if (tic == null && mission == Mission.TESS) tic = within(table.number("OBJECT"), 1, 1e11);
        if (tic != null) return "TIC " + tic.longValue();
        Double kepler = within(table.number("KEPLERID", "EPIC"), 1, 1e9);
        if (kepler != null) {
            return (kepler >= FIRST_EPIC || mission == Mission.K2 ? "EPIC " : "KIC ") + kepler.longValue();
        }
        if (name != null && name.length() <= LONGEST_NAME) return name;
        Matcher product = TIC_IN_FILE_NAME.matcher(table.file());
        return product.find() ? "TIC " + product.group(1) : catalogId(table.file());
    }

    private static @Nullable String catalogId(String text) {
        Matcher id = CATALOG_ID.matcher(text);
        if (!id.find()) return null;
        return id.group(1).toUpperCase(Locale.ROOT).replace("KPLR", "KIC").replace("KTWO", "EPIC") + " " + id.group(2);
    }

    static Star star(Table table) {
        Double teff = within(table.number("TEFF", "TICTEFF"), 2000, 100_000);
        Double logG = within(table.number("LOGG", "TICLOGG"), -0.5, 9.5);
        // Elsewhere RADIUS is as likely to be the aperture's.
        boolean stellar = teff != null || logG != null || mission(table) != null;
        Double radius = stellar ? within(table.number("RADIUS", "TICRAD"), 0.005, 1500) : null;
        Double mass = stellar ? within(table.number("MASS", "TICMASS"), 0.05, 150) : null;
        if (mass == null && radius != null && logG != null) {
            mass = within(Math.pow(10, logG - Constants.SUN_LOG_G_CGS) * radius * radius, 0.05, 150);
        }
        Double radiusError = radius == null ? null : within(table.number("TICRAD_E"), 1e-6, radius);
        return new Star(radius, mass, teff, radiusError, null, null);
    }

    /// The star's share of the light in the aperture: the pipeline's CROWDSAP, or the TIC's contamination ratio.
    static @Nullable Double targetFluxShare(Table table) {
        Double contamination = within(table.number("TICCONT"), 0, 1e3);
        Double share = within(table.number("CROWDSAP"), 1e-4, 1);
        return share != null || contamination == null ? share : Double.valueOf(1 / (1 + contamination));
    }

    /// Whether the header says that the file is one quarter, campaign or sector. lightkurve leaves the last one's
    /// number
    /// on a stitched file, so the span has to agree.
    static boolean isOneVisit(Table table, double spanDays) {
        return table.keyword("SECTOR") != null
                ? spanDays < 30
                : table.keyword("QUARTER", "CAMPAIGN") != null && spanDays < 100 && table.keyword("BJDREFI") != null;
    }

    private static @Nullable Double within(@Nullable Double value, double least, double most) {
        return value != null && value >= least && value <= most ? value : null;
    }
}
