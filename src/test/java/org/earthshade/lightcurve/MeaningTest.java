package org.earthshade.lightcurve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.earthshade.lightcurve.AmbiguousFileException.Question;
import org.earthshade.lightcurve.FileReading.Dropped;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeaningTest extends Curves {
    private final double[] time = times(1400);
    private final double[] flux = flux(1);

    @ParameterizedTest
    @CsvSource({
        "flux, 5000, 0, flux",
        "flux, 12, 0, flux",
        "flux, 1, -1, fractional change",
        "flux, 1e6, -1e6, parts per million",
        "flux (ppm), 1e6, -1e6, parts per million",
        "flux_ppm, 1e6, 0, parts per million",
        "flux [ppt], 1e3, -1e3, parts per thousand",
        "Brightness (%), 100, 0, percent",
        "change (%), 100, -100, percent"
    })
    void everyUnitOfFluxGivesTheSameDepth(String name, double scale, double shift, String unit) {
        Observation read = read("time," + name + "\n" + rows(time, map(flux, value -> scale * value + shift)));
        assertThat(depth(read)).isCloseTo(DEPTH, within(3e-4));
        assertThat(read.files().getFirst().fluxUnit()).isEqualTo(unit);
    }

    @ParameterizedTest
    @CsvSource({"mag, 1, 12", "Vmag, 1, 9", "delta_mag, 1, 0", "y (mmag), 1000, 0", "Magnitude, 1, -8", "y, 1, 12"})
    void magnitudesBecomeFluxWithDipsDownward(String name, double scale, double zero) {
        Observation read =
                read("time," + name + "\n" + rows(time, map(flux, value -> zero - 2.5 * scale * Math.log10(value))));
        assertThat(depth(read)).isCloseTo(DEPTH, within(3e-4));
    }

    @Test
    void anAssumedUnitIsStated() {
        assertThat(read("time,flux\n" + rows(time, map(flux, value -> value - 1)))
                        .warnings())
                .singleElement()
                .asString()
                .contains("read as fractional change");
    }

    @ParameterizedTest
    @CsvSource({
        "flux, 1000, -1000",
        "flux, 1000, -6000",
        "flux (e-/s), 1e6, -1e6",
        "y, 12, 0",
        "y, -1, 1",
        "y, 1, -1",
        "flux, 1e6, -999000"
    })
    void aUnitThatCannotBeToldIsAsked(String name, double scale, double shift) {
        assertAsks(Question.FLUX_UNIT, "time," + name + "\n" + rows(time, map(flux, value -> scale * value + shift)));
    }

    @Test
    void aNegativeLevelIsNeverDividedBy() {
        String text = "time,flux\n" + rows(time, map(flux, value -> 1000 * value - 6000));
        assertThat(depth(read(text, unit(FluxUnit.PPT)))).isCloseTo(DEPTH, within(3e-4));
        assertThatThrownBy(() -> read(text, unit(FluxUnit.FLUX))).hasMessageContaining("no positive flux level");
    }

    @ParameterizedTest
    @CsvSource({
        "BJD_TDB, 2458400, 2458400, BJD_TDB",
        "BJD, 2458400, 2458400, BJD",
        "HJD, 2458400, 2458400, HJD",
        "JD_UTC, 2458400, 2458400, JD_UTC",
        "JD, 2458400, 2458400, JD",
        "time, 2458400, 2458400, JD",
        "MJD, 58400, 2458400.5, JD",
        "MJD_UTC, 58400, 2458400.5, JD_UTC",
        "BKJD, 200, 2455033, BJD_TDB",
        "time_btjd, 1400, 2458400, BJD_TDB",
        "Time (BJD - 2457000), 1400, 2458400, BJD_TDB",
        "time-2457000, 1400, 2458400, JD",
        "HJD-2450000, 8400, 2458400, HJD",
        "J.D.-2400000, 58400, 2458400, JD",
        "time, 1400, 1400, FILE_TIME",
        "BJD, 1400, 1400, FILE_TIME",
        "JD, 58400, 58400, FILE_TIME",
        "MJD-58000, 400, 400, FILE_TIME",
        "BTJD, 2458400, 2458400, BJD_TDB"
    })
    void timeIsCalledBarycentricOnlyWhereTheFileSaysSo(String name, double written, double expected, String system) {
        Observation read = read(name + ",flux\n" + rows(times(written), flux));
        assertThat(read.curve().timeDays()[0]).isEqualTo(expected);
        assertThat(read.timeSystem()).isEqualTo(system);
    }

    @Test
    void aJulianDateKeepsTheSecondsOfItsShortForm() {
        double step = 20.0 / 86_400;
        LightCurve full = read(rows(times(2_458_400, step, SIZE), flux)).curve();
        LightCurve offset = read(rows(times(1400, step, SIZE), flux)).curve();
        assertThat(map(full.timeDays(), day -> day - 2_457_000)).containsExactly(offset.timeDays(), within(1e-9));
        assertThat(full.flux()).isEqualTo(offset.flux());
    }

    @Test
    void timeMayBeInOtherUnits() {
        String seconds = rows(times(0, 1800, SIZE), flux);
        double span = (SIZE - 1) * STEP_DAYS;
        assertThat(read("time (s),flux\n" + seconds).curve().spanDays()).isCloseTo(span, within(1e-9));
        assertAsks(Question.TIME_UNIT, "time,flux\n" + seconds);
        ReadOptions told =
                new ReadOptions(null, null, null, TimeUnit.SECONDS, 2_459_000.0, "hjd_utc", null, null, false);
        assertThat(read(seconds, told).curve().timeDays()[SIZE - 1]).isCloseTo(2_459_000 + span, within(1e-8));
        assertThat(read(seconds, told).timeSystem()).isEqualTo("HJD_UTC");
        assertThat(read("timestamp,flux\n" + rows(times(1e9, 1800, SIZE), flux))
                        .curve()
                        .timeDays()[0])
                .isCloseTo(2_452_161.574_074, within(1e-6));
    }

    @Test
    void oneSampleADayIsInDays() {
        assertThat(read(rows(times(0, 1, 1000), flux(1, 1000))).curve().spanDays())
                .isEqualTo(999);
    }

    @Test
    void missingValuesAreDroppedAndCounted() {
        List<String> bad =
                List.of("1399.1,nan", "1399.2,inf", "1399.3,--", ",1", "1399.4,-999", "1399.5,0", "1399.6,x", "1399.7");
        FileReading reading = read("time,flux\n" + String.join("\n", bad) + "\n" + rows(time, flux))
                .files()
                .getFirst();
        assertThat(reading.rowsUsed()).isEqualTo(SIZE);
        assertThat(reading.dropped())
                .containsExactlyInAnyOrder(
                        new Dropped("no flux", 3),
                        new Dropped("no time", 1),
                        new Dropped("placeholder for a missing flux", 2),
                        new Dropped("unreadable flux", 1),
                        new Dropped("wrong number of cells", 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1.0", "-1", "nan", "1e30"})
    void errorsChangeNothing(String error) {
        assertThat(read(rows(SIZE, i -> time[i] + "," + flux[i] + "," + error))
                        .curve()
                        .flux())
                .isEqualTo(read(rows(time, flux)).curve().flux());
    }

    @ParameterizedTest
    @ValueSource(strings = {"time,flux\n", ""})
    void shuffledAndRepeatedRowsCountOnce(String header) {
        List<String> lines = new ArrayList<>(rows(time, flux).lines().toList());
        lines.addAll(List.copyOf(lines.subList(0, 30)));
        Collections.shuffle(lines, new Random(3));
        Observation shuffled = read(header + String.join("\n", lines));
        assertThat(shuffled.curve().timeDays()).isEqualTo(time);
        assertThat(shuffled.curve().flux())
                .isEqualTo(read(rows(time, flux)).curve().flux());
        assertThat(shuffled.files().getFirst().dropped()).containsExactly(new Dropped("repeated time, averaged", 30));
    }

    @Test
    void columnsWithoutNamesAreToldByTheirValues() {
        double[] expected = read(rows(time, flux)).curve().flux();
        assertThat(read(rows(flux, time)).curve().flux()).isEqualTo(expected);
        assertThat(read(rows(SIZE, i -> i + "," + time[i] + "," + flux[i]))
                        .curve()
                        .flux())
                .isEqualTo(expected);
    }

    @Test
    void twoColumnsThatCouldBeTheFluxAreOfferedWithAPreview() {
        double[] other = map(flux(2), value -> 2 - value);
        String body = rows(SIZE, i -> time[i] + "," + other[i] + "," + flux[i]);
        assertAsks(Question.FLUX_COLUMN, body);
        AmbiguousFileException asked = assertAsks(Question.FLUX_COLUMN, "time,flux_a,flux_b\n" + body);
        assertThat(asked).hasMessageContainingAll("flux_a, flux_b", "--flux-column");
        assertThat(asked.preview().columns()).containsExactly("time", "flux_a", "flux_b");
        assertThat(asked.preview().rows().getFirst().getFirst()).isEqualTo("1400.0");
        for (String choice : List.of("Flux B", "3")) {
            ReadOptions chosen = new ReadOptions(" ", choice, null, null, null, null, null, null, false);
            assertThat(depth(read("time,flux_a,flux_b\n" + body, chosen))).isCloseTo(DEPTH, within(3e-4));
        }
    }

    @Test
    void anErrorColumnBeforeTheFluxIsNotTakenForIt() {
        double[] errors = map(flux(2), value -> 1e-4 * value);
        assertAsks(Question.FLUX_COLUMN, rows(SIZE, i -> time[i] + "," + errors[i] + "," + flux[i]));
    }

    @Test
    void aBetterTimeThatMostRowsLackIsPassedOver() {
        double[] days = times(2_458_400);
        String text = "JD,flux,HJD,Quality\n"
                + rows(SIZE, i -> days[i] + "," + flux[i] + "," + (i % 9 == 0 ? days[i] : "") + (i < 2 ? ",B" : ",G"));
        assertThat(read(text).files().getFirst().dropped()).containsExactly(new Dropped("quality flag", 2));
    }

    @Test
    void aFileThatStopsInMidRowIsWarnedOf() {
        assertThat(read(rows(time, flux) + "14").warnings())
                .singleElement()
                .asString()
                .contains("truncated");
    }

    @Test
    void namesWithSpacesAboveSpacedColumnsAreNotMisaligned() {
        assertThat(read("Mid time Corrected flux\n" + rows(time, flux).replace(',', ' '))
                        .curve()
                        .timeDays())
                .isEqualTo(time);
    }

    @Test
    void eachFilterHasItsOwnLevel() {
        String text = "time,flux,filter\n"
                + rows(SIZE, i -> time[i] + "," + (i % 2 == 0 ? flux[i] + ",V" : 3 * flux[i] + ",g"));
        assertThat(read(text).curve().flux()).containsExactly(flux, within(1e-4));
        ReadOptions onlyV = new ReadOptions(null, null, null, null, null, null, "v", null, false);
        assertThat(read(text, onlyV).files().getFirst().dropped())
                .containsExactly(new Dropped("another filter", SIZE / 2));
    }

    @Test
    void whatIsNoLightCurveIsRefused() {
        assertThatThrownBy(() -> read("name,radius,mass\nA b,1.2,3\nB b,0.7,9\nC b,2.6,1\nD b,1.1,4\n"))
                .hasMessageContaining("not a light curve");
        assertThatThrownBy(() -> read("wavelength,flux\n" + rows(time, flux)))
                .hasMessageContaining("not a light curve");
        assertThatThrownBy(() -> read("time,rv\n" + rows(time, flux))).hasMessageContaining("not a light curve");
        assertThatThrownBy(() -> read("phase,flux\n" + rows(time, flux))).hasMessageContaining("folded");
        assertAsks(Question.TIME_COLUMN, rows(flux(2), flux));
        assertThatThrownBy(() -> read("Dear colleague,\nplease find the data attached.\n"))
                .hasMessageContaining("not a light curve");
        assertThatThrownBy(() -> read("time,flux\n")).hasMessageContaining("no rows");
        assertThatThrownBy(() -> read("time,flux\n1.5,1\n2.5,0.9\n")).hasMessageContaining("at least 10");
        assertThatThrownBy(() -> read("time,flux\n" + rows(time, map(flux, _ -> 5))))
                .hasMessageContaining("never changes");
        assertThatThrownBy(() -> read("time,flux\n" + rows(time, map(flux, _ -> Double.NaN))))
                .hasMessageContaining("no flux: 400");
    }

    private AmbiguousFileException assertAsks(Question question, String text) {
        AmbiguousFileException asked = catchThrowableOfType(AmbiguousFileException.class, () -> read(text));
        assertThat(asked).isNotNull();
        assertThat(asked.question()).isEqualTo(question);
        return asked;
    }
}
