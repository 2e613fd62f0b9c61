package org.earthshade.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.earthshade.analysis.Simulated.PIPELINE;
import static org.earthshade.analysis.Simulated.analyse;
import static org.earthshade.analysis.Simulated.planet;
import static org.earthshade.analysis.Simulated.planets;
import static org.earthshade.analysis.Simulated.star;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import org.earthshade.PublicData;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Schedule;
import org.earthshade.vetting.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTest {
    /// Periods from the NASA Exoplanet Archive.
    @ParameterizedTest
    @CsvSource({
        "tess/tic-261136679_pi-mensae, 6.2678",
        "k2/epic-201367065_k2-3, 10.0546 24.6466",
        "kepler/kic-10593626_kepler-22, 289.864",
        "kepler/kic-6541920_kepler-11, 10.304 13.025 22.687 31.996 46.686 118.379",
        "kepler/kic-11442793_kepler-90, 7.008 8.720 59.737 91.940 124.92 210.60 331.60"
    })
    void findsKnownPlanets(String folder, String periods) {
        var files = List.of(PublicData.path("lightcurves/" + folder));
        Report report = PIPELINE.analyse(folder, files, ReadOptions.AUTO, AnalysisOptions.DEFAULTS, Progress.NONE)
                .report();
        assertThat(report.transitProbability()).isGreaterThan(0.9);
        for (String period : periods.split(" ")) {
            assertThat(planets(report))
                    .anySatisfy(found -> assertThat(found.periodDays())
                            .isCloseTo(Double.parseDouble(period), withinPercentage(0.05)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void pureNoiseGivesNoPlanet(int seed) {
        Schedule schedule = seed % 2 == 0 ? Schedule.tess(1, 2) : Schedule.k2();
        Report report = analyse(
                new Canvas(schedule.blank(0), new Draws(seed)).whiteNoise(3e-4).curve());
        assertThat(planets(report)).isEmpty();
        assertThat(report.transitProbability()).isLessThan(0.5);
    }

    @Test
    void aConstantOrTinyCurveGivesAnEmptyReport() {
        assertThat(analyse(Schedule.tess(1, 30).blank(0)).candidates()).isEmpty();
        Report tiny = analyse(star(new Schedule(10, 1, 0.1, 1, 0), 300).curve());
        assertThat(tiny.searched()).isNull();
        assertThat(planets(tiny)).isEmpty();
    }

    @Test
    void seededOddCurvesAlwaysEndInAFiniteReport() {
        for (int seed = 0; seed < 60; seed++) {
            var draws = new Draws(seed);
            double[] time = new double[(int) draws.logUniform(12, 1500)];
            double cadence = draws.logUniform(2e-4, 0.3);
            for (int i = 1; i < time.length; i++) {
                time[i] = time[i - 1]
                        + cadence * (draws.chance(0.02) ? draws.logUniform(1, 300) : draws.factor(seed % 2 * 0.5));
            }
            double[] flux = new double[time.length];
            double sigma = draws.logUniform(1e-6, 0.3);
            Arrays.setAll(flux, _ -> 1 + sigma * draws.gaussian() * (draws.chance(0.03) ? 30 : 1));
            Report report = analyse(LightCurve.of(time, flux, cadence));
            assertThat(report.transitProbability()).isBetween(0.0, 1.0);
            assertThat(new ObjectMapper().valueToTree(report).toString())
                    .as("seed %d", seed)
                    .doesNotContain("NaN", "Infinity");
        }
    }

    @Test
    void theExamplesAreWhatTheySay() {
        assertThat(planets(example(Example.TEMPERATE_EARTH)))
                .hasSize(2)
                .anyMatch(found -> found.planet().habitability().earthLeague());
        assertThat(planets(example(Example.HOT_JUPITER)))
                .singleElement()
                .satisfies(found ->
                        assertThat(found.planet().radiusEarths().value()).isCloseTo(13, within(0.7)));
        Candidate binary = example(Example.ECLIPSING_BINARY).candidates().getFirst();
        assertThat(binary.verdict()).isEqualTo(Verdict.ECLIPSING_BINARY);
        assertThat(binary.periodDays()).isCloseTo(4.1873, within(0.001));
        assertThat(example(Example.SPOTTED_STAR).candidates())
                .allMatch(found -> found.verdict() == Verdict.FALSE_ALARM);
    }

    @Test
    void theResultDoesNotDependOnTheCores() {
        var observation = Example.TEMPERATE_EARTH.observation();
        Report one = PIPELINE.on(Cores.ONE)
                .analyse("", observation, AnalysisOptions.DEFAULTS, Progress.NONE)
                .report();
        assertThat(analyse(observation, AnalysisOptions.DEFAULTS).candidates()).isEqualTo(one.candidates());
    }

    @Test
    void aSensitivityMapGoesFromMissedToFoundAndKnowsWhenAnEarthWouldShow() {
        var dwarf = Observation.of(star(Schedule.tess(1, 30), 200).curve(), Star.of(0.2, 0.18, 3100.0));
        SensitivityMap map = PIPELINE.sensitivity(dwarf, analyse(dwarf, AnalysisOptions.DEFAULTS), Progress.NONE);
        assertThat(Arrays.stream(map.recovered()[0]).average().orElseThrow()).isLessThan(0.15);
        assertThat(Arrays.stream(map.recovered()[map.depthsPpm().length - 1])
                        .average()
                        .orElseThrow())
                .isGreaterThan(0.8);
        assertThat(map.zoneInnerDays()).isBetween(5.0, map.zoneOuterDays());
        assertThat(map.summary()).contains("would probably have been seen");
    }

    @Test
    void shuffledCopiesNeverMatchAPlainPlanetButOftenMatchNoise() {
        var observation = Observation.of(
                star(Schedule.tess(1, 30), 200).eclipse(planet(1, 3.3, 0.025)).curve(), Star.SUN);
        Report report = analyse(observation, AnalysisOptions.DEFAULTS);
        FalseAlarms alarms = PIPELINE.falseAlarms(observation, report, Progress.NONE);
        assertThat(alarms.probabilities().getFirst()).isEqualTo(1.0 / (alarms.trials() + 1));

        var json = new ObjectMapper();
        JsonNode weak = json.valueToTree(report);
        ((ObjectNode) weak.at("/candidates/0")).put("snr", 4.0);
        assertThat(PIPELINE.falseAlarms(observation, json.convertValue(weak, Report.class), Progress.NONE)
                        .probabilities()
                        .getFirst())
                .isGreaterThan(0.5);
    }

    private static Report example(Example example) {
        return analyse(example.observation(), AnalysisOptions.DEFAULTS);
    }
}
