package org.earthshade.web.analysis;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.earthshade.analysis.Planet;
import org.earthshade.analysis.Report;
import org.earthshade.fit.TransitFit;
import org.earthshade.lightcurve.Observation.Mission;
import org.earthshade.submission.Snapshot;
import org.earthshade.table.Spreadsheet;
import org.jspecify.annotations.Nullable;

/// ExoFOP's bulk file of planet parameters. It is a draft: `tag` and `paper` are the user's to fill in, and so are
/// `target` for a star with no TIC number and `epoch` for times that are not barycentric.
final class ExofopDraft {
    private ExofopDraft() {}

    static String fileName(LocalDate today) {
        return "params_planet_" + DateTimeFormatter.BASIC_ISO_DATE.format(today) + "_001";
    }

    static String text(Snapshot snapshot, List<CandidateView> candidates) {
        Report report = snapshot.report();
        List<CandidateView> planets =
                candidates.stream().filter(CandidateView::isPlanet).toList();
        boolean barycentric = report.timeSystem().startsWith("BJD");
        String notes = (snapshot.request().example() == null ? "" : "SIMULATED. ") + "Found by Earthshade "
                + report.provenance().version() + " from flux alone";
        Columns columns = new Columns()
                .add("target", view -> target(report.target().id(), planets.indexOf(view) + 1))
                .add("flag", view -> view.followUp().knownAs() == null ? "newctoi" : "newparams")
                .add("disp", _ -> "PC")
                .add("discovery", _ -> discovery(report.target().mission()))
                .empty("candname")
                .ofFit("period", TransitFit::periodDays)
                .withError("period_unc")
                .ofFit("epoch", fit -> barycentric ? fit.epoch() : null)
                .withError("epoch_unc")
                .ofFit("depth", TransitFit::depthPpm)
                .withError("depth_unc")
                .ofFit("duration", TransitFit::durationHours)
                .withError("duration_unc")
                .empty("inc", "inc_unc")
                .ofFit("imp", TransitFit::impact)
                .withError("imp_unc")
                .ofFit("r_planet", TransitFit::radiusRatio)
                .withError("r_planet_err")
                .ofFit("ar_star", TransitFit::axisStarRadii)
                .withError("ar_star_err")
                .ofPlanet("radius", Planet::radiusEarths)
                .withError("radius_unc")
                .empty("mass", "mass_unc")
                .ofPlanet("temp", Planet::equilibriumTemperatureK)
                .withError("temp_unc")
                .ofPlanet("insol", Planet::fluxEarths)
                .withError("insol_unc")
                .empty("dens", "dens_unc")
                .ofPlanet("sma", Planet::semiMajorAxisAu)
                .withError("sma_unc")
                .empty("ecc", "ecc_unc", "arg_peri", "arg_peri_err", "time_peri", "time_peri_unc", "vsa", "vsa_unc")
                .empty("tag", "group")
                .add("prop_period", _ -> 0)
                .empty("paper")
                .add("notes", _ -> notes);
        return Stream.concat(Stream.of(columns.headings()), planets.stream().map(columns::row))
                .map(row -> row.stream().map(Spreadsheet::cell).collect(Collectors.joining("|", "", "\n")))
                .collect(Collectors.joining());
    }

    private static @Nullable String target(@Nullable String id, int planet) {
        return id != null && id.matches("TIC \\d+")
                ? String.format(Locale.ROOT, "%s.%02d", id.replace(" ", ""), planet)
                : null;
    }

    private static @Nullable String discovery(@Nullable Mission mission) {
        return mission == null ? null : mission == Mission.KEPLER ? "Kepler" : mission.name();
    }
}
