package org.earthshade.web.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.earthshade.lightcurve.AmbiguousFileException.Preview;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.lightcurve.FluxUnit;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.lightcurve.TimeUnit;
import org.earthshade.submission.Failure;
import org.earthshade.submission.Snapshot;
import org.earthshade.web.site.Numbers;
import org.jspecify.annotations.Nullable;

/// The fields of a `ReadForm`, filled in as they last were.
///
/// @param columns of the file in question; empty where there is no preview
record ReadChoices(
        ReadOptions read, List<String> columns, @Nullable Question question) {

    /// @param options empty for a field that is typed
    /// @param asked whether this is what the reader needs to know
    record Field(String name, String label, String value, List<Option> options, String hint, boolean asked) {}

    record Option(String value, String label) {}

    static ReadChoices of(Snapshot snapshot) {
        Failure failure = snapshot.search().failure();
        return new ReadChoices(
                snapshot.request().read(),
                failure != null && failure.preview() instanceof Preview preview ? preview.columns() : List.of(),
                failure == null ? null : failure.question());
    }

    public List<Field> fields() {
        List<Option> fluxUnits = Arrays.stream(FluxUnit.values())
                .map(unit -> new Option(Typed.key(unit), unit.label()))
                .toList();
        List<Option> timeUnits =
                plain(Arrays.stream(TimeUnit.values()).map(Typed::key).toList());
        return List.of(
                column("timeColumn", "Time column", read.timeColumn(), Question.TIME_COLUMN),
                column("fluxColumn", "Brightness column", read.fluxColumn(), Question.FLUX_COLUMN),
                new Field(
                        "fluxUnit", "Brightness is in", key(read.fluxUnit()), fluxUnits, "", asks(Question.FLUX_UNIT)),
                new Field("timeUnit", "Time is in", key(read.timeUnit()), timeUnits, "", asks(Question.TIME_UNIT)),
                new Field(
                        "timeOffset",
                        "Days to add to the time",
                        Numbers.plain(read.timeOffsetDays()),
                        List.of(),
                        "such as 2457000",
                        asks(Question.TIME_OFFSET)),
                new Field(
                        "timeSystem",
                        "Time system",
                        text(read.timeSystem()),
                        plain(ReadOptions.TIME_SYSTEMS),
                        "",
                        false),
                new Field("filter", "Filter to keep", text(read.filter()), List.of(), "all", asks(Question.FILTER)),
                new Field(
                        "targetFluxShare",
                        "Star's share of the light",
                        Numbers.plain(read.targetFluxShare()),
                        List.of(),
                        "0 to 1, if blended",
                        false));
    }

    /// An earlier choice that is not among the previewed columns, such as a number, has to be typed to be kept.
    private Field column(String name, String label, @Nullable String chosen, Question about) {
        List<Option> options = chosen == null || columns.contains(chosen) ? plain(columns) : List.of();
        return new Field(name, label, text(chosen), options, "name or number", asks(about));
    }

    private boolean asks(Question about) {
        return question == about;
    }

    private static List<Option> plain(List<String> values) {
        return values.stream().map(value -> new Option(value, value)).toList();
    }

    private static String key(@Nullable Enum<?> choice) {
        return choice == null ? "" : Typed.key(choice);
    }

    private static String text(@Nullable String value) {
        return Objects.requireNonNullElse(value, "");
    }
}
