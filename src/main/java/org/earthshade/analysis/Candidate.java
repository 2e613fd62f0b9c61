package org.earthshade.analysis;

import java.util.List;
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
        @Nullable TransitFit fit) {

    /// @param allowed whether the data fit this period about as well as the one reported
    public record Alias(double periodDays, double snr, boolean allowed) {}
}
