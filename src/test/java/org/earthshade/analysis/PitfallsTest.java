package org.earthshade.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.earthshade.analysis.Simulated.analyse;
import static org.earthshade.analysis.Simulated.planet;
import static org.earthshade.analysis.Simulated.planets;
import static org.earthshade.analysis.Simulated.star;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Subset;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// The ways in which transit searches usually go wrong.
class PitfallsTest {
    @Test
    void aCompactSystemGivesEachPlanetOnceWithTheAliasesWeighed() {
        double[] periods = {2.31, 3.52, 4.71, 7.13, 11.9};
        Canvas star = star(Schedule.k2(), 100);
        for (double period : periods) star.eclipse(planet(period / 3, period, 0.022));
        List<Candidate> found = planets(analyse(star.curve()));
        assertThat(found.stream().mapToDouble(Candidate::periodDays).sorted().toArray())
                .containsExactly(periods, within(0.005));
        assertThat(found.getFirst().aliases()).isNotEmpty().noneMatch(Candidate.Alias::allowed);
    }

    @Test
    void oneTransitGetsNoPeriodAndTheRangeSearchedIsStated() {
        LightCurve curve =
                star(Schedule.tess(1, 10), 300).eclipse(planet(8, 90, 0.05)).curve();
        Report report =
                analyse(Observation.of(curve, Star.SUN), new AnalysisOptions(null, 500.0, 10, Star.UNKNOWN, List.of()));
        assertThat(planets(report)).singleElement().satisfies(lone -> {
            assertThat(lone.periodDays()).isNull();
            assertThat(lone.epoch()).isCloseTo(8, within(0.01));
        });
        assertThat(report.searched().maxPeriodDays()).isBetween(25.0, curve.spanDays());
        assertThat(report.warnings()).anyMatch(warning -> warning.contains("searched up to"));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.06, -0.03, -0.006, 0.02})
    void aFlareOnOneTransitChangesNeitherTheVerdictNorTheDepth(double offsetDays) {
        Supplier<Canvas> star = () -> star(Schedule.tess(3, 10), 600).eclipse(planet(2.2, 3.7312, 0.04));
        Candidate calm = analyse(star.get().curve()).candidates().getFirst();
        Candidate flared = analyse(star.get()
                        .decay(2.2 + 13 * 3.7312 + offsetDays, 0.03, 0.03)
                        .curve())
                .candidates()
                .getFirst();
        assertThat(flared.planetProbability()).isGreaterThan(0.95);
        assertThat(flared.depthPpm()).isCloseTo(calm.depthPpm(), withinPercentage(4));
    }

    @Test
    void twoTransitsGiveAPeriodAndACaution() {
        Report report =
                analyse(star(Schedule.k2(), 100).eclipse(planet(11, 47.3, 0.03)).curve());
        assertThat(planets(report))
                .singleElement()
                .extracting(Candidate::transits)
                .isEqualTo(2);
        assertThat(planets(report).getFirst().periodDays()).isCloseTo(47.3, within(0.02));
        assertThat(report.warnings()).anyMatch(warning -> warning.contains("two transits"));
    }

    @Test
    void aYearLongOrbitIsFoundInTheHabitableZone() {
        Report report = analyse(star(Schedule.kepler(16), 80)
                .granulation(25e-6, 0.1)
                .eclipse(planet(100, 341.7, 0.013))
                .curve());
        assertThat(planets(report)).singleElement().satisfies(found -> {
            assertThat(found.periodDays()).isCloseTo(341.7, within(0.05));
            assertThat(found.planet().habitability().earthLeague()).isTrue();
        });
    }

    @Test
    void aThousandPointsInAThousandDaysGiveNothing() {
        var draws = new Draws(1);
        double[] time = new double[1000];
        Arrays.setAll(time, day -> day + draws.uniform(0, 0.3));
        double[] flux = new double[1000];
        Arrays.setAll(flux, _ -> 1 + 0.005 * draws.gaussian());
        assertThat(planets(analyse(LightCurve.of(time, flux, 1)))).isEmpty();
    }

    @Test
    void sectorsYearsApartKeepTheirStrengthAndListTheCycleCounts() {
        LightCurve years = star(Schedule.tess(41, 10), 300)
                .eclipse(planet(2, 5.4321, 0.022))
                .curve();
        int first = years.segments().getFirst().to();
        Candidate apart = planets(analyse(new Subset(
                                years,
                                i -> i < first
                                        || i >= years.segments().getLast().from())
                        .curve()))
                .getFirst();
        Candidate together =
                planets(analyse(new Subset(years, i -> i < 2 * first).curve())).getFirst();
        assertThat(apart.periodDays()).isCloseTo(5.4321, within(1e-4));
        assertThat(apart.snr()).isCloseTo(together.snr(), withinPercentage(20));
        assertThat(apart.durationHours()).isCloseTo(together.durationHours(), withinPercentage(15));

        LightCurve pair =
                star(Schedule.tess(28, 30), 200).eclipse(planet(8, 35.2, 0.05)).curve();
        Report doubtful = analyse(new Subset(
                        pair,
                        i -> i < pair.segments().getFirst().to()
                                || i >= pair.segments().getLast().from())
                .curve());
        assertThat(planets(doubtful).getFirst().aliases())
                .filteredOn(Candidate.Alias::allowed)
                .hasSizeGreaterThan(2);
        assertThat(doubtful.warnings()).anyMatch(warning -> warning.contains("in doubt"));
    }

    @Test
    void fullJulianDatesChangeNothing() {
        LightCurve curve =
                star(Schedule.tess(1, 2), 500).eclipse(planet(1, 3.3, 0.03)).curve();
        double offset = 2_457_000;
        var shifted = new LightCurve(
                Arrays.stream(curve.timeDays()).map(time -> time + offset).toArray(), curve.flux(), curve.segments());
        Candidate plain = planets(analyse(curve)).getFirst();
        Candidate julian = planets(analyse(shifted)).getFirst();
        assertThat(julian.periodDays()).isCloseTo(plain.periodDays(), within(1e-6));
        assertThat(julian.epoch() - offset).isCloseTo(plain.epoch(), within(1e-5));
        assertThat(julian.snr()).isCloseTo(plain.snr(), withinPercentage(0.1));
    }

    @Test
    void aHalfDayTransitAtFastCadenceKeepsItsDepth() {
        Eclipse planet = Eclipse.planet(new Ephemeris(4, 11.3), 0.04, 0.1, 0.035);
        LightCurve curve = star(Schedule.tess(1, 25 / 60.0), 1500)
                .wave(9, 30, 1e-3)
                .eclipse(planet)
                .curve();
        Candidate found = analyse(Observation.of(curve, Star.of(3.4, 1.4, 5000.0)), AnalysisOptions.DEFAULTS)
                .candidates()
                .getFirst();
        assertThat(planet.shape().durationDays()).isGreaterThan(0.5);
        assertThat(found.depthPpm()).isCloseTo(1e6 * planet.depth(), withinPercentage(10));
        assertThat(found.durationHours()).isCloseTo(24 * planet.shape().durationDays(), withinPercentage(5));
    }

    @Test
    void flaresBesideDeepTransitsLeaveThemWhole() {
        Eclipse planet = planet(1, 2.7, 0.12);
        Canvas star = star(Schedule.tess(1, 2), 800).eclipse(planet);
        for (int i = 0; i < 25; i++) star.decay(0.8 + 1.07 * i, 0.02, 0.015);
        assertThat(planets(analyse(star.curve())))
                .singleElement()
                .satisfies(found -> assertThat(found.depthPpm()).isCloseTo(1e6 * planet.depth(), withinPercentage(4)));
    }

    @Test
    void aFastRotatorAndAPulsatorKeepTheirPlanetAndGainNone() {
        Canvas rotator = star(Schedule.tess(1, 2), 500).wave(0.41, 20, 0.02, 0.006, 0.001);
        Canvas pulsator = star(Schedule.tess(1, 2), 500);
        for (double period : new double[] {0.041, 0.053, 0.062, 0.077, 0.094, 0.13}) {
            pulsator.wave(period, Double.POSITIVE_INFINITY, 0.004);
        }
        for (Canvas star : List.of(rotator, pulsator)) {
            assertThat(planets(analyse(star.curve()))).isEmpty();
            assertThat(planets(analyse(star.eclipse(planet(1, 3.77, 0.03)).curve())))
                    .singleElement()
                    .satisfies(found -> assertThat(found.periodDays()).isCloseTo(3.77, within(0.005)));
        }
    }

    @Test
    void wanderingTransitsStayOnePlanetAndAreFlagged() {
        Report report = analyse(star(Schedule.kepler(4), 100)
                .eclipse(planet(5, 23.7, 0.05).wandering(0.05, 11))
                .curve());
        assertThat(planets(report)).singleElement().satisfies(found -> {
            assertThat(found.periodDays()).isCloseTo(23.7, within(0.02));
            assertThat(found.fit().transitTimes()).anyMatch(time -> Math.abs(time.offsetMinutes()) > 40);
        });
        assertThat(report.warnings()).anyMatch(warning -> warning.contains("smeared"));
    }

    @Test
    void aMaskedStretchIsNotSearched() {
        var observation = Observation.of(
                star(Schedule.tess(1, 10), 300).eclipse(planet(8, 90, 0.05)).curve(), Star.SUN);
        var masked =
                new AnalysisOptions(null, null, 10, Star.UNKNOWN, List.of(new AnalysisOptions.TimeRange(7.5, 8.5)));
        assertThat(planets(analyse(observation, masked))).isEmpty();
    }

    @Test
    void anImpossibleSearchIsRefusedWithItsCause() {
        var sector = Observation.of(star(Schedule.tess(1, 30), 300).curve(), Star.SUN);
        assertThatThrownBy(() -> analyse(sector, new AnalysisOptions(40.0, null, 10, Star.UNKNOWN, List.of())))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("too few to show two transits");

        LightCurve nights = new Schedule(2, 2, 14_000, 1, 13_998).blank(0);
        assertThatThrownBy(() -> analyse(Observation.of(nights, Star.of(0.12, 0.1, 2600.0)), AnalysisOptions.DEFAULTS))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("past the limit");
    }
}
