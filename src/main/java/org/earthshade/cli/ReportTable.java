package org.earthshade.cli;

import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.earthshade.analysis.Candidate;
import org.earthshade.analysis.Planet;
import org.earthshade.analysis.Report;
import org.earthshade.astro.Measured;
import org.earthshade.habitability.Digits;
import org.earthshade.habitability.Habitability;
import org.earthshade.lightcurve.FileReading;
import org.earthshade.vetting.Check;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// A report as text for a terminal.
final class ReportTable {
    private static final String ROW = "%2s  %-16s %9s %12s %15s %7s %10s %7s %8s";
    private static final int MOST_FILES_SHOWN = 3;

    private final StringBuilder text = new StringBuilder();

    private ReportTable() {}

    static String of(Report report) {
        var table = new ReportTable();
        table.heading(report);
        if (report.candidates().isEmpty()) {
            table.line("No signal stands out from the noise.");
        } else {
            table.line(
                    ROW, "#", "verdict", "P(planet)", "period (d)", "epoch", "hours", "depth ppm", "SNR", "transits");
            int number = 0;
            for (Candidate candidate : report.candidates()) table.row(++number, candidate);
            number = 0;
            for (Candidate candidate : report.candidates()) table.remarks(++number, candidate);
        }
        report.warnings().forEach(warning -> table.line("Note: %s", warning));
        return table.text.toString();
    }

    private void heading(Report report) {
        line(
                "%s%s",
                report.source(),
                report.target().id() == null ? "" : " (" + report.target().id() + ")");
        report.files().stream().limit(MOST_FILES_SHOWN).forEach(this::file);
        if (report.files().size() > MOST_FILES_SHOWN) {
            line("  and %d more files; --json lists them all", report.files().size() - MOST_FILES_SHOWN);
        }
        if (report.searched() instanceof Report.PeriodRange(double min, double max)) {
            line(
                    "Searched periods of %s to %s days. Times are %s.",
                    Digits.of(min, 3), Digits.of(max, 4), report.timeSystem());
        }
        line("Probability of a transit or eclipse: %s", probability(report.transitProbability()));
        line(
                "The paper's network: %s",
                report.cnnProbability() instanceof Double p
                        ? probability(p) + ". " + report.cnnNote()
                        : report.cnnNote());
        line("");
    }

    private void file(FileReading file) {
        String dropped = file.dropped().stream()
                .map(d -> "; " + d.rows() + " " + d.reason())
                .collect(Collectors.joining());
        line(
                "  %s: %s against %s, as %s; %d of %d rows%s",
                file.file(),
                file.fluxColumn(),
                file.timeColumn(),
                file.fluxUnit(),
                file.rowsUsed(),
                file.rows(),
                dropped);
        file.notes().forEach(note -> line("    %s", note));
    }

    private void row(int number, Candidate candidate) {
        line(
                ROW,
                number,
                candidate.verdict().label(),
                probability(candidate.planetProbability()),
                candidate.periodDays() instanceof Double period ? format("%.5f", period) : "lone",
                format("%.4f", candidate.epoch()),
                format("%.2f", candidate.durationHours()),
                format("%.0f", candidate.depthPpm()),
                format("%.1f", candidate.snr()),
                candidate.transits());
    }

    private void remarks(int number, Candidate candidate) {
        if (candidate.verdict() == Verdict.FALSE_ALARM) return;
        if (candidate.planet() instanceof Planet planet) {
            Habitability score = planet.habitability();
            line(
                    "#%d  radius %s Earths, flux %s Earths, surface %s K, zone %s, CDHS %s. %s",
                    number,
                    measured(planet.radiusEarths()),
                    measured(planet.fluxEarths()),
                    measured(planet.surfaceTemperatureK()),
                    score.zone() == null
                            ? "unknown"
                            : Objects.requireNonNull(score.zone()).label(),
                    measured(planet.cdhs()),
                    score.leagueReason());
        } else if (candidate.verdict() == Verdict.PLANET_CANDIDATE) {
            line("#%d  Give --star-radius, --star-mass and --star-teff for its size and habitability.", number);
        }
        for (Check check : candidate.checks()) {
            if (check.outcome() == Check.Outcome.WARN) line("#%d  %s: %s", number, check.name(), check.sentence());
        }
        String aliases = candidate.aliases().stream()
                .filter(Candidate.Alias::allowed)
                .map(alias -> format("%.4f", alias.periodDays()))
                .collect(Collectors.joining(", "));
        if (!aliases.isEmpty()) line("#%d  Periods that fit about as well: %s days.", number, aliases);
    }

    /// Never 0 or 1, which no network can know.
    private static String probability(double value) {
        return value > 0.999 ? ">0.999" : value < 0.001 ? "<0.001" : format("%.3f", value);
    }

    private static String measured(@Nullable Measured value) {
        return value == null ? "unknown" : Digits.of(value.value(), 3) + " +/- " + Digits.of(value.error(), 2);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    private void line(String pattern, Object... values) {
        text.append(format(pattern, values)).append('\n');
    }
}
