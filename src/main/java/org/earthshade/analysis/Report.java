package org.earthshade.analysis;

import java.util.List;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.FileReading;
import org.earthshade.lightcurve.Observation.Target;
import org.jspecify.annotations.Nullable;

/// The result for one star, as `search --json` prints it and the API returns it.
///
/// @param transitProbability that the curve holds a periodic transit or eclipse
/// @param cnnProbability the paper's network; null outside its domain, and `cnnNote` then says why
/// @param searched null where the data are too short for any period
public record Report(
        String source,
        double transitProbability,
        @Nullable Double cnnProbability,
        String cnnNote,
        String timeSystem,
        List<Candidate> candidates,
        Target target,
        Star star,
        @Nullable PeriodRange searched,
        List<FileReading> files,
        List<String> warnings,
        Provenance provenance,
        Timings timingsMs) {

    public record PeriodRange(double minPeriodDays, double maxPeriodDays) {}

    /// What reproduces the result.
    public record Provenance(String version, List<ModelVersion> models, AnalysisOptions options) {}

    public record ModelVersion(String name, String sha256) {}

    public record Timings(double read, double noise, double search, double vetting, double fit) {}

    /// Rescores the candidates' planets without searching again. What `given` lacks stays as it was, and so do the
    /// verdicts.
    public Report withStar(Star given) {
        Star merged = given.orElse(star);
        List<Candidate> rescored =
                candidates.stream().map(candidate -> candidate.withStar(merged)).toList();
        return new Report(
                source,
                transitProbability,
                cnnProbability,
                cnnNote,
                timeSystem,
                rescored,
                target,
                merged,
                searched,
                files,
                warnings,
                provenance,
                timingsMs);
    }
}
