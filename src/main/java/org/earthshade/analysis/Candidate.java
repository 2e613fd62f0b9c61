package org.earthshade.analysis;

import java.util.List;
import org.earthshade.astro.Star;
import org.earthshade.fit.TransitFit;
import org.earthshade.vetting.Check;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// One signal, vetted and measured.
///
/// @param periodDays null for a lone transit
/// @param transits how many fall on data
/// @param aliases other periods that were weighed
/// @param fit null for a false alarm
/// @param planet null unless this is a planet candidate and something is known of its star
public record Candidate(
        @Nullable Double periodDays,
        double epoch,
        double durationHours,
        double depthPpm,
        double snr,
        double planetProbability,
        double binaryProbability,
        Verdict verdict,
        int transits,
        List<Alias> aliases,
        List<Check> checks,
        @Nullable TransitFit fit,
        @Nullable Planet planet) {

    /// @param allowed whether the data fit this period about as well as the one reported
    public record Alias(double periodDays, double snr, boolean allowed) {}

    /// This signal with its planet worked out for a star.
    public Candidate withStar(Star star) {
        Planet implied = fit != null && verdict == Verdict.PLANET_CANDIDATE ? Planet.of(fit, star) : null;
        return new Candidate(
                periodDays,
                epoch,
                durationHours,
                depthPpm,
                snr,
                planetProbability,
                binaryProbability,
                verdict,
                transits,
                aliases,
                checks,
                fit,
                implied);
    }
}
