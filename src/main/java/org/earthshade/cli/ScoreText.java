package org.earthshade.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Digits;
import org.earthshade.habitability.Dossier;
import org.earthshade.habitability.FollowUp;
import org.earthshade.habitability.Habitability;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.ThermalClass;
import org.earthshade.habitability.reading.PlanetTable;
import org.jspecify.annotations.Nullable;

/// Scores as text for a terminal.
final class ScoreText {
    private static final String UNKNOWN = "-";
    private static final int[] WIDTHS = {24, 8, 9, 8, 9, 9, 6, 5, 22, 14};
    private static final int SCORE_DIGITS = 7;

    private ScoreText() {}

    static void print(Stream<Score> scores, PrintWriter out) {
        row(
                out,
                "Planet",
                "Radius",
                "Flux",
                "Temp K",
                "CDHS CRS",
                "CDHS DRS",
                "ESI",
                "Class",
                "Zone",
                "Trees",
                "Earth League");
        scores.forEachOrdered(score -> {
            Habitability planet = score.habitability();
            row(
                    out,
                    score.name(),
                    input(score, Quantity.RADIUS),
                    input(score, Quantity.FLUX),
                    input(score, Quantity.SURFACE_TEMPERATURE),
                    digits(planet.cdhsCrs(), SCORE_DIGITS),
                    digits(planet.cdhsDrs(), SCORE_DIGITS),
                    digits(planet.esi(), 2),
                    digits(score.habitabilityClass(), 1),
                    planet.zone() == null ? UNKNOWN : planet.zone().label(),
                    label(score.thermalClass()),
                    planet.leagueSummary());
        });
        out.println("~ marks an estimate. CDHS mostly measures size: read it with the zone and the temperature.");
    }

    static void print(Dossier dossier, PrintWriter out) {
        Score score = dossier.score();
        Habitability planet = score.habitability();
        out.println(score.name() + ". " + planet.leagueReason() + "\n");
        line(
                out,
                "CDHS",
                digits(planet.cdhsCrs(), SCORE_DIGITS) + " (CRS), " + digits(planet.cdhsDrs(), SCORE_DIGITS)
                        + " (DRS)");
        line(
                out,
                "Habitable zone",
                planet.zone() == null ? UNKNOWN : planet.zone().label());
        line(out, "Class", digits(score.habitabilityClass(), 1));
        line(
                out,
                "ESI",
                digits(planet.esi(), 4) + " (four inputs), " + digits(planet.esiRadiusFlux(), 4)
                        + " (radius and flux)");
        line(
                out,
                "Thermal class",
                label(score.thermalClass()) + " (trees), " + label(planet.thermalClassByRule()) + " (rule)");
        if (score.thermalProbabilities() instanceof Score.ThermalProbabilities shares) {
            line(
                    out,
                    "Trees' probabilities",
                    String.format(
                            Locale.ROOT,
                            "non-habitable %.3f, psychroplanet %.3f, mesoplanet %.3f",
                            shares.nonHabitable(),
                            shares.psychroplanet(),
                            shares.mesoplanet()));
        }
        if (dossier.leagueProbability() instanceof Double odds) line(out, "Chance of membership", digits(odds, 2));
        if (dossier.followUp() instanceof FollowUp follow && (follow.tsm() != null || follow.esm() != null)) {
            line(out, "TSM, ESM", digits(follow.tsm(), 3) + ", " + digits(follow.esm(), 3));
        }
        out.println();
        score.parameters().asMap().forEach((quantity, value) -> {
            String amount = (digits(value.value(), 4) + " " + quantity.unit()).strip();
            line(out, quantity.label(), amount + ", " + value.origin().description());
        });
        Stream.concat(planet.unknown().stream(), planet.cautions().stream())
                .forEach(note -> out.print("\n" + note + "\n"));
    }

    static void print(CobbDouglas.Optima optima, PrintWriter out) {
        line(
                out,
                "CRS",
                digits(optima.crs().value(), SCORE_DIGITS) + ", elasticities "
                        + optima.crs().elasticities());
        line(
                out,
                "DRS",
                digits(optima.drs().value(), SCORE_DIGITS) + ", elasticities "
                        + optima.drs().elasticities());
    }

    static void printRemarks(PlanetTable table, Consumer<String> err) {
        table.notes().forEach(err);
        table.badRows().forEach(bad -> err.accept("Row " + bad.row() + " (" + bad.name() + "): " + bad.error()));
    }

    private static void row(PrintWriter out, String... cells) {
        var line = new StringBuilder();
        for (int i = 0; i < WIDTHS.length; i++) {
            line.append(cells[i]).repeat(' ', Math.max(1, WIDTHS[i] + 1 - cells[i].length()));
        }
        // println would flush after every row.
        out.print(line.append(cells[WIDTHS.length]).append('\n'));
    }

    private static void line(PrintWriter out, String label, String text) {
        out.printf("  %-25s%s%n", label, text);
    }

    private static String input(Score score, Quantity quantity) {
        var value = score.parameters().get(quantity);
        return value == null ? UNKNOWN : (value.origin().isEstimate() ? "~" : "") + digits(value.value(), 3);
    }

    private static String label(@Nullable ThermalClass thermalClass) {
        return thermalClass == null ? UNKNOWN : thermalClass.label();
    }

    private static String digits(@Nullable Number value, int significant) {
        return value == null ? UNKNOWN : Digits.of(value.doubleValue(), significant);
    }
}
