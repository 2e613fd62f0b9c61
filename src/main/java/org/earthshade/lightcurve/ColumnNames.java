package org.earthshade.lightcurve;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// What missions, pipelines and people call their columns. The patterns match [Column#key], best first.
final class ColumnNames {
    /// Barycentric times come before heliocentric ones, and those before uncorrected ones.
    static final List<Pattern> TIME = patterns(
            "bjdtdb\\d*|tmidbjd",
            "(bjd|btjd|bkjd|bmjd|tbjd)(utc|tt|mid)?\\d*",
            "(time|t)\\d{7,}|time|times|t",
            "(time|date|t|mid|tmid)(bjd|btjd|bkjd|bmjd|bar).*|barytime|(bjd|btjd|bkjd).+",
            "(time|date|t|mid)?h(m?jd|elio).*",
            "jdutc|jd|juliandate|julianday",
            "(time|obs|date)?[mr]?jd.*|tmid.*|obstime|midtime",
            "time(in)?(d|days?|h|hours?|min|minutes|s|sec|seconds|utc|tdb|stamp)|timestamp.*|days?|hours|minutes|seconds",
            "dates?|datetime.*|dateobs|dateutc|ut[c]?date|utc?|isot?|epoch");

    /// A pipeline's corrected flux comes before its raw flux. `flux` comes before `pdcsap_flux` because in
    /// lightkurve's files it is that column as the user left it, and QLP's `sap_flux` before its spline-flattened
    /// fluxes because the spline eats into transits.
    static final List<Pattern> FLUX = patterns(
            "fcor",
            "(corr|cor|corrected|detrended)flux|flux(corr|cor|corrected|detrended)",
            "relfluxt1",
            "calaperflux",
            "flux|fluxes",
            "(n|norm|normed|normali[sz]ed|rel|relative)flux|flux(norm|normali[sz]ed|rel|relative|ppm|ppt)",
            "pdcsapflux|pdcflux",
            "sapflux",
            "detflux|kspsapflux",
            "whitefluxsys",
            "whiteflux",
            "tamflux2",
            "pca[123]|atf\\d{3}",
            "tfa[123]|aep\\d{3}",
            "irm[123]|aim\\d{3}",
            "mags?|magnitudes?|diff|(d|delta|diff|differential|rel|m)mag(nitude)?",
            "(norm|normali[sz]ed|rel|relative)?(brightness|intensity|counts|rate|ppm|ppt)|f",
            "(?!.*(err|unc|sig|snr|bkg|back|sky|model|flag|qual|dev|trend$|^[ed]flux)).*flux.*",
            "(?!.*(err|unc|sig|lim|zp|zero|model|flag|qual|image|^e)).*mag.*");

    /// One measurement made in several apertures, of which the quietest serves.
    static final Pattern APERTURES = Pattern.compile("(pca|tfa|irm)[123]|(atf|aep|aim)\\d{3}");

    /// Errors, and what tables of spectra, velocities, planets and observing conditions hold.
    static final Pattern NEITHER_TIME_NOR_FLUX =
            Pattern.compile(".*(err|error|unc|uncertainty|sigma)(t1|\\d)?|e(flux|mag)"
                    + "|.*(wave|lambda|freq|period|radi|mass|temp|teff|veloc|fwhm).*|rv.*|vrad|mnvel");

    static final Pattern MAGNITUDE_ERROR = Pattern.compile("mag(nitude)?err(or)?");
    static final Pattern QUALITY = Pattern.compile("(sap)?quality(flags?)?|qual|tessflags");
    static final Pattern NONZERO_IS_BAD = Pattern.compile("moving|tglcflags|catflags");
    static final Pattern APERTURE_QUALITY = Pattern.compile("irq[123]|aiq\\d{3}");
    static final Pattern FILTER = Pattern.compile("(phot)?(filter|filt|flt)(code|name|id)?|(pass)?band|bandpass");
    static final Pattern INSTRUMENT = Pattern.compile("instrument|inst|telescope");
    static final Pattern VISIT = Pattern.compile("sector|quarter|campaign");
    static final Pattern STAR = Pattern.compile("(tic|kic|epic|kep|kepler|star|target|object)(id|name)?");
    static final Pattern CLOCK = Pattern.compile("time|utc?|timeutc");
    static final Pattern POSITION_TREND = Pattern.compile("trposi");
    static final List<Pattern> CENTROID_COLUMN =
            patterns("momcentr1", "centroidcol|centroidsx|centcol|xcentroid|sapx|xpos|xic");
    static final List<Pattern> CENTROID_ROW =
            patterns("momcentr2", "centroidrow|centroidsy|centrow|ycentroid|sapy|ypos|yic");

    /// Where names say nothing, the first columns are tried by their values.
    static final int MOST_GUESSED = 24;

    private static final List<Pattern> HELPERS = Stream.of(
                    CENTROID_COLUMN,
                    CENTROID_ROW,
                    List.of(MAGNITUDE_ERROR, QUALITY, NONZERO_IS_BAD, APERTURE_QUALITY, POSITION_TREND),
                    List.of(FILTER, INSTRUMENT, VISIT, STAR, CLOCK))
            .flatMap(List::stream)
            .toList();

    private ColumnNames() {}

    /// The columns that reading may look at, so that a long and wide table need not be held whole.
    static Predicate<Column> wanted(Table outline, ReadOptions options) {
        boolean known = first(outline, TIME) != null && first(outline, FLUX) != null;
        Column time = chosen(outline, options.timeColumn());
        Column flux = chosen(outline, options.fluxColumn());
        return column -> column == time
                || column == flux
                || (!known && column.index() < MOST_GUESSED)
                || Stream.of(TIME, FLUX, HELPERS).flatMap(List::stream).anyMatch(name -> is(column, name));
    }

    /// The column that a user means by a name or a number.
    static @Nullable Column chosen(Table table, @Nullable String nameOrNumber) {
        if (nameOrNumber == null) return null;
        if (!nameOrNumber.matches("\\d{1,4}")) return table.column(nameOrNumber);
        int index = Integer.parseInt(nameOrNumber) - 1;
        return index >= 0 && index < table.columns().size() ? table.columns().get(index) : null;
    }

    static boolean is(Column column, Pattern name) {
        return name.matcher(column.key()).matches();
    }

    static List<Column> all(Table table, Pattern name) {
        return table.columns().stream()
                .filter(column -> !column.isArray() && is(column, name))
                .toList();
    }

    static @Nullable Column first(Table table, Pattern name) {
        return first(table, List.of(name));
    }

    static @Nullable Column first(Table table, List<Pattern> names) {
        for (Pattern name : names) {
            List<Column> found = all(table, name);
            if (!found.isEmpty()) return found.getFirst();
        }
        return null;
    }

    private static List<Pattern> patterns(String... names) {
        return Stream.of(names).map(Pattern::compile).toList();
    }
}
