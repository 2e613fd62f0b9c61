package org.earthshade.web.plots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.earthshade.web.site.Plot.Series;
import org.earthshade.web.site.Plot.Tone;
import org.junit.jupiter.api.Test;

class PointsTest {
    private static final int SIZE = 1_000_000;

    private final double[] noise = new Random(3).doubles(SIZE, -1, 1).toArray();
    private final Points points = new Points(SIZE, _ -> true, i -> i, i -> noise[i]);

    @Test
    void thinningAMillionPointsKeepsEveryOneSampleDipAndFlare() {
        int[] dips = {1, 123_457, 500_001, SIZE - 2};
        for (int dip : dips) noise[dip] = -5;
        noise[777_777] = 9;
        Series thinned = points.thinned(new Window(0, SIZE - 1), "", Tone.INK);
        assertThat(thinned.x())
                .contains(Arrays.stream(dips).asDoubleStream().toArray())
                .contains(777_777)
                .hasSizeLessThanOrEqualTo(7000);
    }

    @Test
    void aCloseViewHasEverySample() {
        assertThat(points.thinned(new Window(1000, 3999), "", Tone.INK).y())
                .isEqualTo(Arrays.copyOfRange(noise, 1000, 4000));
    }

    @Test
    void aViewOfNothingIsEmpty() {
        assertThat(points.thinned(new Window(-9, -1), "", Tone.INK).x()).isEmpty();
        assertThat(points.binned(new Window(-9, -1), 10, "", Tone.INK).x()).isEmpty();
    }

    @Test
    void binsHaveTheMeanAndItsStandardError() {
        Series bins = points.binned(new Window(0, SIZE), 100, "", Tone.INK);
        assertThat(bins.y()[0])
                .isCloseTo(Arrays.stream(noise, 0, 10_000).average().orElseThrow(), within(1e-12));
        // A uniform variable on (-1, 1) has variance 1/3.
        assertThat(bins.error()[0]).isCloseTo(Math.sqrt(1.0 / 3 / 10_000), within(2e-5));
    }
}
