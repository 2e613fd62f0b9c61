package org.earthshade.lightcurve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Random;
import org.earthshade.input.InputException;
import org.earthshade.table.Damage;
import org.earthshade.table.Resaving;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedCurvesTest extends Curves {
    private static final int ROWS = 120;
    private static final int DAMAGES = 40;

    private final double[] time = times(2_458_325.25, 1 / 64.0, ROWS);
    private final double[] flux = map(flux(1, ROWS), value -> Math.rint(value * 1e6) / 1e6);
    private final String body = rows(ROWS, i -> time[i] + "," + (i == 7 ? "" : flux[i]) + ",0.001");
    private final String clean = "time,flux,flux_err\n" + body;

    @ParameterizedTest
    @EnumSource
    void aLightCurveIsTheSameHoweverItIsSaved(Resaving way) {
        Observation resaved = read(write("resaved", way.save(clean)));
        assertSameAsClean(resaved);
        assertThat(resaved.timeSystem()).isEqualTo("JD");
        assertThat(resaved.files().getFirst().dropped()).containsExactly(new FileReading.Dropped("no flux", 1));
        assertThat(resaved.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Time (days),Flux (relative),Flux error\n",
                "time [d],flux [e-/s],flux_err [e-/s]\n",
                "time,flux,flux_err\nd,e-/s,e-/s\n",
                "time,flux,flux_err\n----,----,----\n",
                "# time flux flux_err\n",
                "# flux against time\n",
                "# 1: time\n# 2: flux\n# 3: error\n",
                "Observations of a star\n",
                "x,y,dy\n",
                "Zeit,Helligkeit,Fehler\n",
                "time,flux\n"
            })
    void theHeaderMayBeAnythingOrNothing(String header) {
        assertSameAsClean(read(header + body));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "time,flux|yyyy-MM-dd'T'HH:mm:ss|0",
                "Date,flux|yyyy-MM-dd HH:mm:ss.SSS'Z'|0",
                "when,flux|yyyy-MM-dd'T'HH:mm:ss'+02:00'|2",
                "Date,Time,flux|yyyy/MM/dd,HH:mm:ss|0"
            })
    void isoDatesAreJulianDatesInUtc(String header, String pattern, int zoneHours) {
        // JD 2458325.25 is 2018 July 25, 18:00.
        LocalDateTime start = LocalDateTime.of(2018, 7, 25, 18 + zoneHours, 0);
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern);
        Observation dated = read(header + "\n"
                + rows(ROWS, i -> format.format(start.plusSeconds(1350L * i)) + "," + (i == 7 ? "" : flux[i])));
        assertSameAsClean(dated);
        assertThat(dated.timeSystem()).isEqualTo("JD_UTC");
    }

    @Test
    void aSpreadsheetsDatesKeepTheSecondsThatItHides() {
        LocalDateTime start = LocalDateTime.of(2018, 7, 25, 18, 0);
        String dated = "date,flux\n" + rows(ROWS, i -> start.plusSeconds(1350L * i) + "," + (i == 7 ? "" : flux[i]));
        assertSameAsClean(read(write("dated", Resaving.XLSX.save(dated))));
    }

    @Test
    void dayFirstOrMonthFirstIsNotGuessed() {
        assertThatThrownBy(() -> read("date,flux\n" + rows(50, i -> "01/02/2024 03:%02d,%s".formatted(i, flux[i]))))
                .hasMessageContainingAll("line 2", "01/02/2024", "ISO dates");
    }

    @Test
    void decimalCommasBetweenCommasAreRefused() {
        assertThatThrownBy(() -> read(clean.replace('.', ','))).hasMessageContaining("decimal commas");
    }

    /// The limit only tells a hang from an answer.
    @ParameterizedTest
    @EnumSource(
            names = {
                "CLEAN",
                "ALIGNED_SPACES",
                "DECIMAL_COMMAS_IN_QUOTES",
                "EXCEL_UNICODE_TEXT",
                "GZIP",
                "ZIP",
                "TAR_GZIP",
                "XLSX",
                "ECSV",
                "IPAC",
                "FITS",
                "VOTABLE",
                "BINARY_VOTABLE"
            })
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aDamagedFileGivesASoundCurveOrAClearError(Resaving way) {
        byte[] whole = way.save(clean);
        for (int seed = 0; seed < Integer.getInteger("damages", DAMAGES); seed++) {
            try {
                assertSound(read(write(
                        "damaged", Damage.of(whole, new Random(31L * seed + way.ordinal() * 1_000_003L)))));
            } catch (InputException clear) {
                assertThat(clear.getMessage())
                        .as("seed %d", seed)
                        .containsAnyOf("damaged", ".csv", "no files", "unnamed")
                        .doesNotContain("Exception", "java.", folder.toString());
            }
        }
    }

    static void assertSound(Observation observation) {
        LightCurve curve = observation.curve();
        assertThat(Arrays.stream(curve.flux()).allMatch(Double::isFinite)).isTrue();
        assertThat(Arrays.stream(curve.timeDays()).sorted().distinct().toArray())
                .isEqualTo(curve.timeDays());
        int covered = 0;
        for (LightCurve.Segment segment : curve.segments()) {
            assertThat(segment.from()).isEqualTo(covered).isLessThan(segment.to());
            assertThat(segment.cadenceDays()).isPositive().isFinite();
            covered = segment.to();
        }
        assertThat(covered).isEqualTo(curve.size());
        assertThat(observation.files().stream().mapToInt(FileReading::rowsUsed).sum())
                .isEqualTo(curve.size());
    }

    private void assertSameAsClean(Observation resaved) {
        LightCurve expected = read(clean).curve();
        assertThat(expected.size()).isEqualTo(ROWS - 1);
        assertThat(resaved.curve().timeDays()).containsExactly(expected.timeDays(), within(1e-9));
        assertThat(resaved.curve().flux()).isEqualTo(expected.flux());
    }
}
