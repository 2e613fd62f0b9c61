package org.earthshade.web.analysis;

import jakarta.ws.rs.core.Response;
import java.util.List;
import org.earthshade.analysis.Planet;
import org.earthshade.analysis.Report;
import org.earthshade.astro.Measured;
import org.earthshade.fit.TransitFit;
import org.earthshade.habitability.Zone;
import org.earthshade.submission.Snapshot;
import org.earthshade.web.analysis.Documents.Known;
import org.earthshade.web.site.Downloads;

/// A result's signals as CSV.
final class CandidateTable {
    private CandidateTable() {}

    static Response csv(Snapshot snapshot, List<CandidateView> candidates) {
        Report report = snapshot.report();
        Columns columns = new Columns()
                .add("source", _ -> snapshot.name())
                .add("target", _ -> report.target().id())
                .add("candidate", CandidateView::number)
                .add("verdict", view -> view.candidate().verdict().label())
                .add("knownAs", view -> view.followUp().knownAs() instanceof Known known ? known.name() : null)
                .add("planetProbability", view -> view.candidate().planetProbability())
                .add("falseAlarmProbability", CandidateView::falseAlarmProbability)
                .add("snr", view -> view.candidate().snr())
                .add("transits", view -> view.candidate().transits())
                .add("periodDays", view -> view.candidate().periodDays())
                .ofFit("periodErrorDays", fit -> fit.periodDays() instanceof Measured period ? period.error() : null)
                .add("epoch", view -> view.candidate().epoch())
                .ofFit("fitEpoch", TransitFit::epoch)
                .withError("fitEpochErrorDays")
                .add("timeSystem", _ -> report.timeSystem())
                .add("durationHours", view -> view.candidate().durationHours())
                .ofFit("durationErrorHours", fit -> fit.durationHours().error())
                .add("depthPpm", view -> view.candidate().depthPpm())
                .ofFit("depthErrorPpm", fit -> fit.depthPpm().error())
                .ofFit("impact", TransitFit::impact)
                .withError("impactError")
                .ofFit("radiusRatio", TransitFit::radiusRatio)
                .withError("radiusRatioError")
                .ofPlanet("radiusEarths", Planet::radiusEarths)
                .withError("radiusErrorEarths")
                .ofPlanet("semiMajorAxisAu", Planet::semiMajorAxisAu)
                .withError("semiMajorAxisErrorAu")
                .ofPlanet("fluxEarths", Planet::fluxEarths)
                .withError("fluxErrorEarths")
                .ofPlanet("equilibriumTemperatureK", Planet::equilibriumTemperatureK)
                .withError("equilibriumTemperatureErrorK")
                .add("zone", view -> view.zone() instanceof Zone zone ? zone.key() : null)
                .add("cdhsCrs", CandidateView::cdhs)
                .ofPlanet("cdhsDrs", planet -> planet.habitability().cdhsDrs())
                .ofPlanet("esi", planet -> planet.habitability().esi())
                .add("earthLeague", CandidateView::member)
                .ofPlanet("leagueProbability", Planet::leagueProbability)
                .add("version", _ -> report.provenance().version());
        return Downloads.csv(
                snapshot.name() + "-candidates",
                columns.headings(),
                candidates.stream().map(columns::row));
    }
}
