package org.earthshade.lightcurve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.earthshade.lightcurve.FileReading.Dropped;
import org.earthshade.lightcurve.LightCurve.Segment;
import org.junit.jupiter.api.Test;

class StitchingTest extends Curves {
    private static final double TWO_MINUTES = 120.0 / 86_400;

    private final double[] flux = flux(1);

    @Test
    void filesInAnyOrderAreSortedAndEachNormalised() {
        Path early = write("b.csv", rows(times(1400), map(flux, value -> 500 * value)));
        Path late = write("a.csv", rows(times(1410), map(flux, value -> 900 * value)));
        LightCurve curve = read(late, early).curve();
        assertThat(curve.segments()).extracting(Segment::to).containsExactly(SIZE, 2 * SIZE);
        assertThat(curve.timeDays()).isSorted();
        assertThat(Arrays.copyOfRange(curve.flux(), SIZE, 2 * SIZE)).containsExactly(flux, within(1e-4));
        assertThat(read(early, late).curve().flux()).isEqualTo(curve.flux());
    }

    @Test
    void oneSectorAtThreeCadencesCountsEachMomentOnce() {
        Path fast = write("fast.csv", rows(times(1400, TWO_MINUTES / 6, 6 * 1500), flux(1, 6 * 1500)));
        Path usual = write("usual.csv", rows(times(1400, TWO_MINUTES, 1500), flux(2, 1500)));
        Path slow = write("slow.csv", rows(times(1400.01), flux));
        Observation read = read(fast, slow, usual);
        SavedCurvesTest.assertSound(read);
        assertThat(read.curve().segments())
                .hasSizeBetween(2, 3)
                .startsWith(read(usual).curve().segments().getFirst());
        assertThat(read.files().getFirst().rowsUsed()).isLessThan(6);
        assertThat(read.files().getLast().dropped()).containsExactly(new Dropped("covered by another file", 100));
    }

    @Test
    void theSameFileTwiceIsTheFileOnce() {
        String text = rows(times(1400), flux);
        assertThat(read(write("a.csv", text), write("b.csv", text)).curve().flux())
                .isEqualTo(read(text).curve().flux());
    }

    @Test
    void aFileThatJoinsQuartersIsSplitAtTheStep() {
        // The third quarter starts with a short run, which belongs with what follows it.
        LightCurve curve = read(rows(times(100), map(flux, value -> 1000 * value))
                        + rows(times(110), map(flux, value -> 1030 * value))
                        + rows(times(119, STEP_DAYS, 20), map(flux(1, 20), value -> 980 * value))
                        + rows(times(121), map(flux, value -> 980 * value))
                        + rows(times(131, TWO_MINUTES, 2000), map(flux(1, 2000), value -> 980 * value)))
                .curve();
        assertThat(curve.segments()).extracting(Segment::to).containsExactly(400, 800, 1220, 3220);
        assertThat(curve.segments().getLast().cadenceDays()).isCloseTo(TWO_MINUTES, within(1e-9));
        assertThat(Arrays.stream(curve.flux()).max().orElseThrow()).isLessThan(1.001);
    }

    @Test
    void aSurveysNightInsideATransitStaysLow() {
        String nights = rows(
                10,
                night -> rows(
                        times(7000 + night, TWO_MINUTES, 40),
                        map(flux(night, 40), value -> night == 4 ? 0.98 * value : value)));
        assertThat(read(nights).curve().flux()[4 * 40]).isCloseTo(0.98, within(5e-4));
    }

    @Test
    void aNightThatIsMostlyTransitIsLevelledOutsideIt() {
        Random random = new Random(5);
        String night =
                rows(300, i -> (7000 + i / 1440.0) + "," + 800 * ((i < 70 ? 1 : 0.99) + 1e-3 * random.nextGaussian()));
        assertThat(Arrays.stream(read(night).curve().flux(), 0, 70).average().orElseThrow())
                .isCloseTo(1, within(4e-4));
    }

    @Test
    void differentStarsAreNoticedByNamePlaceOrNoise() {
        Path one = star("one.fits", 1400, Map.of("OBJECT", "TIC 1", "RA_OBJ", 10, "DEC_OBJ", 20));
        Path neighbour = star("neighbour.fits", 1430, Map.of("OBJECT", "TIC 2", "RA_OBJ", 10, "DEC_OBJ", 20.005));
        Path far = star("far.fits", 1430, Map.of("OBJECT", "KIC 7", "RA_OBJ", 10, "DEC_OBJ", 21));
        Path alias = star("alias.fits", 1430, Map.of("OBJECT", "KIC 7", "RA_OBJ", 10, "DEC_OBJ", 20.001));
        assertThatThrownBy(() -> read(one, neighbour)).hasMessageContainingAll("different stars", "TIC 1 and TIC 2");
        assertThatThrownBy(() -> read(one, far)).hasMessageContaining("degrees apart");
        assertThat(read(one, alias).curve().size()).isEqualTo(2 * SIZE);
        ReadOptions insisting = new ReadOptions(null, null, null, null, null, null, null, null, true);
        assertThat(Observations.read(List.of(one, far), insisting).files()).hasSize(2);

        double[] time = times(1400, TWO_MINUTES, 2000);
        Path unnamed = write("a.csv", rows(time, flux(1, 2000)));
        assertThatThrownBy(() -> read(unnamed, write("b.csv", rows(time, flux(2, 2000)))))
                .hasMessageContaining("nothing in common");
        assertThatThrownBy(() -> read("time,flux,star\n" + rows(SIZE, i -> time[i] + "," + flux[i] + ",S" + i % 2)))
                .hasMessageContaining("several stars");
    }

    @Test
    void aFileOfUnknownOffsetIsNotPlacedAmongOthersByGuess() {
        Path known = write("known.csv", "btjd,flux\n" + rows(times(1400), flux));
        Path bare = write("bare.csv", rows(times(1430), flux));
        assertThatThrownBy(() -> read(known, bare)).hasMessageContainingAll("bare.csv", "--time-offset");
        ReadOptions told = new ReadOptions(null, null, null, null, 2_457_000.0, null, null, null, false);
        Observation read = Observations.read(List.of(known, bare), told);
        assertThat(read.curve().timeDays()[SIZE]).isEqualTo(2_458_430);
        assertThat(read.timeSystem()).isEqualTo("JD");
    }

    private Path star(String name, double start, Map<String, Object> cards) {
        return fits(name, cards, "TIME", times(start), "FLUX", flux);
    }
}
