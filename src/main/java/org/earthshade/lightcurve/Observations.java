package org.earthshade.lightcurve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.lightcurve.Observation.Centroids;
import org.earthshade.lightcurve.Observation.Target;
import org.earthshade.table.InputFile;
import org.earthshade.table.Inputs;
import org.earthshade.table.Limits;
import org.earthshade.table.NotATableException;
import org.earthshade.table.Table;
import org.earthshade.table.Tables;
import org.jspecify.annotations.Nullable;

/// Reads the files of one star.
public final class Observations {
    /// Forty years: from the first wide-field surveys to well past today.
    public static final double LONGEST_SPAN_DAYS = 14_610;

    public static final int FEWEST_POINTS = 10;

    private final ReadOptions options;
    private final List<FileCurve> files = new ArrayList<>();
    private final List<InputException> passedOver = new ArrayList<>();
    private long rows;

    private Observations(ReadOptions options) {
        this.options = options;
    }

    /// Files that are not light curves at all, such as a download's manifest, are passed over with a warning as long
    /// as some file is one. A light curve that is damaged or ambiguous stops the reading.
    ///
    /// @param paths files, folders and archives, in any order
    /// @throws AmbiguousFileException if the user has to choose among [ReadOptions]
    /// @throws InputException for anything else that is wrong with the files
    public static Observation read(List<Path> paths, ReadOptions options) {
        Observations reader = new Observations(options);
        Inputs inputs = new Inputs(reader::add);
        paths.forEach(inputs::visit);
        return reader.observation();
    }

    private void add(InputFile file) {
        try {
            Table table = Tables.read(file, outline -> ColumnNames.wanted(outline, options));
            Limits.checkRows("With " + file.name() + ", this star", rows + table.rows());
            files.add(TableReader.read(table, options));
            rows += table.rows();
        } catch (NotATableException other) {
            passedOver.add(other);
        } catch (AmbiguousFileException unclear) {
            boolean noTimes = unclear.question() == Question.TIME_COLUMN && options.timeColumn() == null;
            if (!noTimes) throw unclear;
            passedOver.addFirst(unclear);
        }
    }

    private Observation observation() {
        if (files.isEmpty()) {
            throw passedOver.isEmpty() ? new InputException("There are no files to read.") : passedOver.getFirst();
        }
        files.sort(Comparator.comparingDouble(
                        (FileCurve file) -> file.pieces().getFirst().timeDays()[0])
                .thenComparing(FileCurve::file));
        if (!options.sameStar()) SameStar.require(files);
        List<String> warnings = new ArrayList<>();
        String timeSystem = timeSystem(warnings);
        Stitcher.Stitched stitched = Stitcher.stitch(files);
        Samples samples = stitched.samples();
        requireSearchable(samples);
        addWarnings(warnings);
        Target target = new Target(
                first(Target::id), first(Target::mission), first(Target::raDegrees), first(Target::decDegrees));
        return new Observation(
                new LightCurve(samples.timeDays(), samples.flux(), stitched.segments()),
                timeSystem,
                // Later files carry later catalogues.
                files.reversed().stream().map(FileCurve::star).reduce(Star.UNKNOWN, Star::orElse),
                target,
                samples.hasCentroids() ? new Centroids(samples.columnPixels(), samples.rowPixels()) : null,
                files.stream().map(FileCurve::reading).toList(),
                List.copyOf(warnings));
    }

    private <T> @Nullable T first(Function<Target, @Nullable T> fact) {
        return files.stream()
                .map(FileCurve::target)
                .map(fact)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /// What can be said of all the files' times.
    private String timeSystem(List<String> warnings) {
        List<String> systems =
                files.stream().map(FileCurve::timeSystem).distinct().toList();
        if (systems.size() == 1) return systems.getFirst();
        for (FileCurve file : files) {
            if (!file.timeSystem().equals(TimeAxis.FILE_TIME)) continue;
            throw new AmbiguousFileException(
                    file.file() + " does not say what its times count from, so it cannot be placed among the other"
                            + " files. Kepler and K2 count from 2454833, and TESS from 2457000.",
                    Question.TIME_OFFSET,
                    file.preview());
        }
        List<String> frames = systems.stream()
                .map(system -> system.replaceFirst("_.*", ""))
                .distinct()
                .toList();
        warnings.add(
                "The files' times are in different systems (%s), which can differ by up to %s. They were joined as they are."
                        .formatted(
                                String.join(", ", systems),
                                frames.contains("JD") && frames.size() > 1 ? "9 minutes" : "75 seconds"));
        return frames.size() == 1 ? frames.getFirst() : "JD";
    }

    private void requireSearchable(Samples samples) {
        String source = files.size() == 1 ? files.getFirst().file() : "This star's data";
        if (samples.size() < FEWEST_POINTS) {
            throw new InputException("%s: only %d rows are usable, and a light curve needs at least %d."
                    .formatted(source, samples.size(), FEWEST_POINTS));
        }
        if (samples.spanDays() > LONGEST_SPAN_DAYS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "%s: the times run from %.8g to %.8g, longer than the limit of %,.0f days. Look for a stray time,"
                            + " or for files that count from different dates.",
                    source,
                    samples.timeDays()[0],
                    samples.timeDays()[samples.size() - 1],
                    LONGEST_SPAN_DAYS));
        }
        if (Arrays.stream(samples.flux()).allMatch(flux -> flux == 1)) {
            throw new InputException("%s: the brightness (%s) never changes, so there is nothing to search."
                    .formatted(source, files.getFirst().fluxColumn()));
        }
    }

    private void addWarnings(List<String> warnings) {
        Map<String, List<String>> filesByWarning = new LinkedHashMap<>();
        for (FileCurve file : files) {
            for (String warning : file.ledger().warnings()) {
                filesByWarning.computeIfAbsent(warning, _ -> new ArrayList<>()).add(file.file());
            }
        }
        filesByWarning.forEach((warning, names) ->
                warnings.add(names.getFirst() + (names.size() > 1 ? " and others: " : ": ") + warning));
        String crowding =
                Crowding.warning(files.stream().map(FileCurve::crowding).toList());
        if (crowding != null) warnings.add(crowding);
        for (InputException reason : passedOver) warnings.add("Left out: " + reason.getMessage());
    }
}
