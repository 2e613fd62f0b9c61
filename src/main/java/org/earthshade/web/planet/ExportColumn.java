package org.earthshade.web.planet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.Score.ThermalProbabilities;
import org.earthshade.habitability.ThermalClass;
import org.earthshade.habitability.Zone;
import org.jspecify.annotations.Nullable;

/// A column of the CSV and VOTable downloads. The quantities have the names that `score` reads.
///
/// @param datatype with `unit` and `ucd`, in the Virtual Observatory's terms; the last two may be empty
record ExportColumn(
        String name, String datatype, String unit, String ucd, Function<ExportRow, @Nullable Object> value) {
    static final String TEXT = "unicodeChar";
    private static final String NUMBER = "double";
    private static final String FLAG = "boolean";
    static final List<ExportColumn> ALL = all();

    private static List<ExportColumn> all() {
        var columns = new ArrayList<>(List.of(
                new ExportColumn("name", TEXT, "", "meta.id;meta.main", ExportRow::name),
                scored("earthLeague", FLAG, score -> score.habitability().earthLeague()),
                scored("coreMember", FLAG, score -> score.habitability().coreMember()),
                scored("zone", TEXT, score -> score.habitability().zone() instanceof Zone zone ? zone.key() : null),
                scored("cdhsCrs", NUMBER, score -> score.habitability().cdhsCrs()),
                scored("cdhsDrs", NUMBER, score -> score.habitability().cdhsDrs()),
                scored("esi", NUMBER, score -> score.habitability().esi()),
                scored("habitabilityClass", "int", Score::habitabilityClass),
                scored(
                        "thermalClass",
                        TEXT,
                        score -> score.thermalClass() instanceof ThermalClass most ? most.label() : null),
                share("probabilityPsychroplanet", ThermalProbabilities::psychroplanet),
                share("probabilityMesoplanet", ThermalProbabilities::mesoplanet)));
        for (Quantity quantity : Quantity.values()) {
            columns.add(new ExportColumn(
                    quantity.key(),
                    NUMBER,
                    unitOf(quantity),
                    "",
                    ofScore(score -> score.parameters().number(quantity))));
        }
        columns.addAll(List.of(
                scored(
                        "derived",
                        TEXT,
                        score -> score.derived().entrySet().stream()
                                .map(entry -> entry.getKey().key() + ":"
                                        + entry.getValue().key())
                                .collect(Collectors.joining(" "))),
                scored("leagueReason", TEXT, score -> score.habitability().leagueReason()),
                new ExportColumn(
                        "star", TEXT, "", "meta.id.parent", row -> row.listing().starName()),
                new ExportColumn(
                        "raDegrees",
                        NUMBER,
                        "deg",
                        "pos.eq.ra;meta.main",
                        row -> row.listing().raDegrees()),
                new ExportColumn(
                        "decDegrees",
                        NUMBER,
                        "deg",
                        "pos.eq.dec;meta.main",
                        row -> row.listing().decDegrees()),
                new ExportColumn(
                        "distanceParsecs",
                        NUMBER,
                        "pc",
                        "pos.distance",
                        row -> row.listing().distanceParsecs()),
                new ExportColumn("candidate", FLAG, "", "", row -> row.listing().candidate()),
                new ExportColumn("source", TEXT, "", "meta.ref", ExportRow::source),
                new ExportColumn("error", TEXT, "", "meta.note", ExportRow::error)));
        return List.copyOf(columns);
    }

    /// VOUnits has no name for most of Earth's units; the column's own name says them.
    private static String unitOf(Quantity quantity) {
        return switch (quantity) {
            case SURFACE_TEMPERATURE, EQUILIBRIUM_TEMPERATURE, STAR_TEFF -> "K";
            case PERIOD -> "d";
            case AXIS -> "AU";
            case STAR_RADIUS -> "solRad";
            case STAR_MASS -> "solMass";
            case STAR_LUMINOSITY -> "solLum";
            case STAR_J_MAG, STAR_K_MAG -> "mag";
            default -> "";
        };
    }

    private static ExportColumn share(String name, Function<ThermalProbabilities, Float> share) {
        return scored(
                name,
                "float",
                score -> score.thermalProbabilities() instanceof ThermalProbabilities all ? share.apply(all) : null);
    }

    private static ExportColumn scored(String name, String datatype, Function<Score, @Nullable Object> value) {
        return new ExportColumn(name, datatype, "", "", ofScore(value));
    }

    private static Function<ExportRow, @Nullable Object> ofScore(Function<Score, @Nullable Object> value) {
        return row -> row.score() instanceof Score score ? value.apply(score) : null;
    }
}
