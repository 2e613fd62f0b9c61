package org.earthshade.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.earthshade.PublicData;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Observations;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.table.Table;
import org.earthshade.table.Tables;
import org.earthshade.vetting.Verdict;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/// One real file of each layout, with no options, against the catalogues' planets.
class FormatsTest {
    private static final String PIXELS = "formats/not-a-light-curve_target-pixel-file";
    private static final String LONE_NIGHTS = "formats/ground-euler_tic-169226822_wasp-127";
    private static final Pipeline PIPELINE = Pipeline.load();

    @Test
    void everyLayoutIsReadButThePixelFile() throws IOException {
        try (Stream<Path> folders = Files.list(PublicData.path("lightcurves/formats"))) {
            assertThat(folders.filter(folder -> !folder.endsWith(PIXELS)))
                    .hasSizeGreaterThanOrEqualTo(20)
                    .allSatisfy(folder -> assertThat(
                                    read("formats/" + folder.getFileName()).files())
                            .allMatch(file -> file.rowsUsed() > 0.9 * file.rows()));
        }
        assertThatThrownBy(() -> read(PIXELS)).hasMessageContainingAll("target pixel file", "light curve instead");
    }

    @TestFactory
    Stream<DynamicTest> clearPlanetsWithThreeTransitsAreFound() {
        Table truth = Tables.read(PublicData.path("lightcurves/truth.csv"));
        Map<String, List<Double>> periods = IntStream.range(0, truth.rows())
                .filter(row -> truth.column("folder").text(row).startsWith("formats/")
                        && truth.column("kind").text(row).equals("planet")
                        && truth.column("folded_snr").number(row) > 15
                        && truth.column("transits_in_data").number(row) >= 3)
                .boxed()
                .collect(Collectors.groupingBy(
                        truth.column("folder")::text,
                        TreeMap::new,
                        Collectors.mapping(truth.column("period_d")::number, Collectors.toList())));
        assertThat(periods.remove(LONE_NIGHTS)).isNotNull();
        return periods.keySet().stream()
                .map(folder -> DynamicTest.dynamicTest(folder, () -> {
                    List<Candidate> found = planets(read(folder));
                    for (double period : periods.get(folder)) {
                        assertThat(found)
                                .extracting(Candidate::periodDays)
                                .anySatisfy(days -> assertThat(days).isCloseTo(period, withinPercentage(0.1)));
                    }
                }));
    }

    @Test
    void loneNightsShowTheirTransitsAndNoPeriod() {
        Observation nights = read(LONE_NIGHTS);
        LightCurve curve = nights.curve();
        List<Candidate> found = planets(nights);
        assertThat(found).extracting(Candidate::periodDays).containsOnlyNulls();
        assertThat(curve.segments())
                .hasSize(3)
                .allSatisfy(night -> assertThat(found)
                        .anyMatch(transit -> transit.epoch() > curve.timeDays()[night.from()] - 0.1
                                && transit.epoch() < curve.timeDays()[night.to() - 1] + 0.1));
    }

    private static Observation read(String folder) {
        return Observations.read(List.of(PublicData.path("lightcurves/" + folder)), ReadOptions.AUTO);
    }

    private static List<Candidate> planets(Observation observation) {
        return PIPELINE
                .analyse("star", observation, AnalysisOptions.DEFAULTS, Progress.NONE)
                .report()
                .candidates()
                .stream()
                .filter(candidate -> candidate.verdict() == Verdict.PLANET_CANDIDATE)
                .toList();
    }
}
