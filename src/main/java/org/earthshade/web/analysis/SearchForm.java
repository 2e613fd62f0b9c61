package org.earthshade.web.analysis;

import jakarta.ws.rs.BeanParam;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.AnalysisOptions.TimeRange;
import org.earthshade.input.InputException;
import org.earthshade.web.plots.TimeAxis;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/// A search's fields. What is left out takes its default.
///
/// @param mask stretches to leave out, as `1330.5 to 1331.2; 1340 to 1341`
/// @param maskOffset added to each masked time that is not already a full Julian date
public record SearchForm(
        @RestForm @Nullable String minPeriod,
        @RestForm @Nullable String maxPeriod,
        @RestForm @Nullable String maxCandidates,
        @RestForm @Nullable String mask,
        @RestForm @Nullable String maskOffset,
        @BeanParam StarForm starFields) {

    public AnalysisOptions options() {
        double most = Objects.requireNonNullElse(Typed.number("The number of candidates", maxCandidates), (double)
                AnalysisOptions.DEFAULT_MAX_CANDIDATES);
        if (most != Math.rint(most)) throw new InputException("The number of candidates must be a whole number.");
        return new AnalysisOptions(
                Typed.number("The shortest period", minPeriod),
                Typed.number("The longest period", maxPeriod),
                (int) most,
                starFields.star(),
                masked());
    }

    private List<TimeRange> masked() {
        return Arrays.stream(Objects.requireNonNullElse(mask, "").split("[;\\n]|,\\s"))
                .filter(stretch -> !stretch.isBlank())
                .map(this::stretch)
                .toList();
    }

    private TimeRange stretch(String text) {
        String[] ends = text.strip().split("(?i)to|\\.\\.|[:–]|(?<=\\d)\\s*-", -1);
        if (ends.length != 2 || ends[0].isBlank() || ends[1].isBlank()) {
            throw new InputException(
                    "A masked stretch is written as \"1330.5 to 1331.2\", but this is \"" + text.strip() + "\".");
        }
        return new TimeRange(time(ends[0]), time(ends[1]));
    }

    private double time(String text) {
        double days = Objects.requireNonNull(Typed.number("A masked time", text));
        Double offset = Typed.number("The mask's offset", maskOffset);
        return offset != null && days < TimeAxis.EARLIEST_JULIAN_DATE ? days + offset : days;
    }
}
