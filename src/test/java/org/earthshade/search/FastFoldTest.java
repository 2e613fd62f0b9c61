package org.earthshade.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// The vector kernels against plain loops. Rows are shorter than, as long as and longer than any vector.
class FastFoldTest {
    @ParameterizedTest
    @CsvSource({"7,500", "8,17", "15,333", "16,64", "17,1000", "31,31", "32,4000", "33,100", "100,777", "1031,5000"})
    void matchesPlainLoops(int bins, int length) {
        short[] series = noise(length, bins);
        var fold = new FastFold().load(series, series.length, bins);
        int rows = fold.fold(bins);

        int[] plain = new int[bins];
        for (int i = 0; i < length; i++) plain[i % bins] += series[i];
        for (int phase = 0; phase < bins; phase++) {
            assertThat(fold.value(0, phase)).isEqualTo((short) plain[phase]);
        }

        int[] deepest = new int[FastFold.WIDTHS.length];
        for (int row = 0; row < rows; row++) {
            fold.deepestBoxes(row, row + 1, deepest);
            for (int w = 0; w < deepest.length; w++) {
                int[] boxes = plainBoxes(fold, row, bins, FastFold.WIDTHS[w]);
                int most = Arrays.stream(boxes).max().orElseThrow();
                assertThat(deepest[w]).isEqualTo(most);
                assertThat(fold.locate(row, FastFold.WIDTHS[w], most) - row * bins)
                        .isEqualTo(Arrays.stream(boxes).boxed().toList().indexOf(most));
            }
        }
    }

    @Test
    void everyRowIsThePlainSumOfItsShiftedCyclesHoweverOftenTheFoldIsReused() {
        var random = new SplittableRandom(3);
        var fold = new FastFold();
        for (int trial = 0; trial < 150; trial++) {
            int bins = random.nextInt(7, 140);
            short[] series = noise(random.nextInt(bins + 1, 90 * bins), trial);
            int rows =
                    fold.load(series, series.length, bins + random.nextInt(99)).fold(bins);
            FoldLevel last = FoldLevel.last(Math.ceilDiv(series.length, bins));
            for (int row = 0; row < rows; row++) {
                int[] plain = new int[bins];
                int[] folded = new int[bins];
                for (int phase = 0; phase < bins; phase++) {
                    plain[phase] = plainSum(series, bins, last, 0, row, phase);
                    folded[phase] = fold.value(row, phase);
                }
                assertThat(folded).isEqualTo(plain);
            }
        }
    }

    @Test
    void keepsNearlyAllOfAPulseTrainAtAnyPeriodAndPhase() {
        var random = new SplittableRandom(1);
        double keptSum = 0;
        int trials = 200;
        for (int trial = 0; trial < trials; trial++) {
            int bins = random.nextInt(20, 300);
            double period = bins + random.nextDouble();
            short[] series = new short[bins * random.nextInt(2, 200)];
            int total = 0;
            for (double time = random.nextDouble(period); time + 4 < series.length; time += period) {
                Arrays.fill(series, (int) time, (int) time + 4, (short) 1);
                total += 4;
            }
            var fold = new FastFold().load(series, series.length, bins + 1);
            int best = 0;
            int[] deepest = new int[FastFold.WIDTHS.length];
            for (int trialBins = bins; trialBins <= bins + 1; trialBins++) {
                fold.deepestBoxes(0, fold.fold(trialBins), deepest);
                best = Math.max(best, deepest[3]);
            }
            assertThat((double) best / total).isBetween(0.7, 1.01);
            keptSum += (double) best / total;
        }
        assertThat(keptSum / trials).isGreaterThan(0.86);
    }

    @Test
    void placesAPulseToWithinABinAfterThousandsOfCycles() {
        var random = new SplittableRandom(2);
        for (int trial = 0; trial < 40; trial++) {
            int bins = random.nextInt(30, 60);
            double period = bins + random.nextDouble(0.05, 0.9);
            double first = random.nextDouble(period);
            short[] series = new short[bins * random.nextInt(500, 3000)];
            for (double time = first; time + 4 < series.length; time += period) {
                Arrays.fill(series, (int) Math.round(time), (int) Math.round(time) + 4, (short) 1);
            }
            var fold = new FastFold().load(series, series.length, bins);
            int[] deepest = new int[FastFold.WIDTHS.length];
            fold.deepestBoxes(0, fold.fold(bins), deepest);
            int where = fold.locate(0, 4, deepest[3]);
            assertThat(Math.abs(Math.IEEEremainder(fold.position(where / bins, where % bins) - first, period)))
                    .isLessThan(1.25);
        }
    }

    @Test
    void aHugeSignalSaturatesRatherThanWraps() {
        short[] series = new short[4000];
        for (int i = 0; i < series.length; i++) {
            series[i] = i % 40 < 20 ? FastFold.FULLEST_BIN : -FastFold.FULLEST_BIN;
        }
        var fold = new FastFold().load(series, series.length, 40);
        fold.fold(40);
        assertThat(fold.value(0, 5)).isEqualTo(FastFold.FULLEST_BIN);
        assertThat(fold.value(0, 25)).isEqualTo((short) -FastFold.FULLEST_BIN);
        int[] deepest = new int[FastFold.WIDTHS.length];
        fold.deepestBoxes(0, 1, deepest);
        assertThat(deepest)
                .containsExactly(Arrays.stream(FastFold.WIDTHS)
                        .map(width -> width * FastFold.FULLEST_BIN)
                        .toArray());
    }

    private static int plainSum(short[] series, int bins, FoldLevel level, int firstCycle, int row, int phase) {
        int sum = 0;
        for (int part = 0; part < level.parts(); part++) {
            int cycle = firstCycle + part * level.partCycles();
            int shifted = phase + level.shift(row, part);
            if (level.below() != null) {
                sum += plainSum(series, bins, level.below(), cycle, level.partRow(row), shifted % bins);
            } else if (cycle * bins + shifted < series.length) {
                sum += series[cycle * bins + shifted];
            }
        }
        return sum;
    }

    private static int[] plainBoxes(FastFold fold, int row, int bins, int width) {
        int[] boxes = new int[bins];
        for (int phase = 0; phase < bins; phase++) {
            for (int i = 0; i < width; i++) boxes[phase] += fold.value(row, (phase + i) % bins);
        }
        return boxes;
    }

    private static short[] noise(int length, long seed) {
        var random = new SplittableRandom(seed);
        short[] series = new short[length];
        for (int i = 0; i < length; i++) series[i] = (short) random.nextInt(-50, 51);
        return series;
    }
}
