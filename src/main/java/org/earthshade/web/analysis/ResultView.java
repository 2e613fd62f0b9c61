package org.earthshade.web.analysis;

import jakarta.ws.rs.NotFoundException;
import java.util.List;
import java.util.Objects;
import org.earthshade.analysis.Analysis;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.FalseAlarms;
import org.earthshade.analysis.Report;
import org.earthshade.analysis.SensitivityMap;
import org.earthshade.astro.Star;
import org.earthshade.submission.Snapshot;
import org.earthshade.web.planet.ZoneDrawing;
import org.earthshade.web.plots.TimeAxis;
import org.earthshade.web.site.Numbers;
import org.jspecify.annotations.Nullable;

/// A finished search, for its page.
///
/// @param shown the candidate whose evidence is open
/// @param otherPeriodDays that the visitor asked to fold at
record ResultView(
        Snapshot snapshot,
        Analysis analysis,
        List<CandidateView> candidates,
        @Nullable CandidateView shown,
        @Nullable Double otherPeriodDays) {
    private static final int PERIOD_FIGURES = 9;
    private static final int FORM_FIGURES = 4;

    /// @param number null for the first planet candidate
    static ResultView of(
            Snapshot snapshot,
            Analysis analysis,
            List<CandidateView> candidates,
            @Nullable Integer number,
            @Nullable Double otherPeriodDays) {
        CandidateView shown = number != null
                ? pick(candidates, number)
                : candidates.stream()
                        .filter(CandidateView::isPlanet)
                        .findFirst()
                        .orElse(candidates.isEmpty() ? null : candidates.getFirst());
        return new ResultView(snapshot, analysis, candidates, shown, otherPeriodDays);
    }

    static <T> T pick(List<T> candidates, int number) {
        if (number < 1 || number > candidates.size()) {
            throw new NotFoundException("This result has no candidate " + number + ".");
        }
        return candidates.get(number - 1);
    }

    public Report report() {
        return analysis.report();
    }

    public String page() {
        return "/analyses/" + snapshot.id();
    }

    public String api() {
        return "/api" + page();
    }

    public String title() {
        return snapshot.publication() != null
                ? snapshot.name()
                : Objects.requireNonNullElse(report().target().id(), snapshot.name());
    }

    public String starPlot(String name) {
        return api() + "/plots/" + name;
    }

    /// The address of one of the shown candidate's plots.
    public String plot(String name) {
        return starPlot(name) + "?candidate=" + Objects.requireNonNull(shown).number()
                + (otherPeriodDays == null ? "" : "&period=" + Numbers.plain(otherPeriodDays));
    }

    public @Nullable Double foldPeriodDays() {
        return otherPeriodDays != null || shown == null
                ? otherPeriodDays
                : shown.candidate().periodDays();
    }

    /// Without the rounding noise that would fill a form's field.
    public @Nullable Double foldPeriodRounded() {
        return foldPeriodDays() instanceof Double days ? Double.valueOf(Numbers.sig(days, PERIOD_FIGURES)) : null;
    }

    public boolean canHalve() {
        return foldPeriodDays() instanceof Double days && days / 2 >= AnalysisOptions.SHORTEST_PERIOD_DAYS;
    }

    public String halved() {
        return refolded(0.5);
    }

    public String doubled() {
        return refolded(2);
    }

    public TimeAxis timeAxis() {
        return TimeAxis.of(analysis);
    }

    public boolean isPublic() {
        return snapshot.publication() != null && !snapshot.publication().hidden();
    }

    /// Where no copy of the curve did as well as the candidate, the figure is only a bound.
    public String falseAlarm(CandidateView view) {
        Double probability = view.falseAlarmProbability();
        boolean bound =
                probability != null && falseAlarms() instanceof FalseAlarms alarms && probability * alarms.trials() < 1;
        return (bound ? "≤ " : "") + Numbers.percent(probability);
    }

    public @Nullable FalseAlarms falseAlarms() {
        return snapshot.falseAlarms() == null ? null : snapshot.falseAlarms().result();
    }

    public boolean hasPlanet() {
        return candidates.stream().anyMatch(CandidateView::isPlanet);
    }

    public boolean lacksStar() {
        Star star = report().star();
        return hasPlanet() && (star.radiusSuns() == null || star.massSuns() == null || star.teffK() == null);
    }

    /// The length of the dial's arc, out of 100.
    public String dial() {
        return Numbers.fixed(100 * report().transitProbability(), 1);
    }

    public @Nullable SensitivityView sensitivity() {
        return snapshot.sensitivity() != null && snapshot.sensitivity().result() instanceof SensitivityMap map
                ? SensitivityView.of(map)
                : null;
    }

    public @Nullable ZoneDrawing zone() {
        return shown == null
                ? null
                : ZoneDrawing.of(
                        "#" + shown.number(),
                        shown.fluxEarths(),
                        shown.radiusEarths(),
                        report().star().teffK());
    }

    /// The planet form, filled in with the shown candidate.
    public String scorePage() {
        CandidateView view = Objects.requireNonNull(shown);
        Star star = report().star();
        return "/score?name=Candidate+" + view.number()
                + field("radius", view.radiusEarths())
                + field("flux", view.fluxEarths())
                + field("starTeff", star.teffK())
                + field("starRadius", star.radiusSuns())
                + field("starMass", star.massSuns());
    }

    private static String field(String name, @Nullable Double value) {
        return value == null ? "" : "&" + name + "=" + Numbers.sig(value, FORM_FIGURES);
    }

    private String refolded(double factor) {
        return page() + "?candidate=" + Objects.requireNonNull(shown).number() + "&period="
                + Numbers.plain(factor * Objects.requireNonNull(foldPeriodDays()));
    }
}
