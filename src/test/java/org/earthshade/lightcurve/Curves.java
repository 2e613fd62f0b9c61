package org.earthshade.lightcurve;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nom.tam.fits.BasicHDU;
import nom.tam.fits.BinaryTableHDU;
import nom.tam.fits.Fits;
import org.earthshade.astro.Robust;
import org.junit.jupiter.api.io.TempDir;

/// Makes small light-curve files: a 1% dip in every fiftieth to fifty-fourth sample, under 100 ppm of noise.
abstract class Curves {
    static final int SIZE = 400;
    static final double STEP_DAYS = 1800.0 / 86_400;
    static final double DEPTH = 0.01;

    @TempDir
    Path folder;

    static double[] times(double start) {
        return times(start, STEP_DAYS, SIZE);
    }

    static double[] times(double start, double step, int size) {
        return IntStream.range(0, size).mapToDouble(i -> start + i * step).toArray();
    }

    static double[] flux(long seed) {
        return flux(seed, SIZE);
    }

    static double[] flux(long seed, int size) {
        Random random = new Random(seed);
        return IntStream.range(0, size)
                .mapToDouble(i -> 1 + 1e-4 * random.nextGaussian() - (i % 50 >= 45 ? DEPTH : 0))
                .toArray();
    }

    static double[] map(double[] values, DoubleUnaryOperator change) {
        return Arrays.stream(values).map(change).toArray();
    }

    static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n", "", "\n"));
    }

    static String rows(double[] first, double[] second) {
        return rows(first.length, i -> first[i] + "," + second[i]);
    }

    /// The depth of the dips: negative if the curve is upside down.
    static double depth(Observation observation) {
        double[] flux = observation.curve().flux();
        return 2 - Robust.quantile(flux, 0.05) - Robust.quantile(flux, 0.95);
    }

    static ReadOptions unit(FluxUnit unit) {
        return new ReadOptions(null, null, unit, null, null, null, null, null, false);
    }

    Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Path write(String name, byte[] content) {
        try {
            return Files.write(folder.resolve(name), content);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /// @param namesAndColumns each column's name, followed by its array
    Path fits(String name, Map<String, Object> cards, Object... namesAndColumns) {
        Path file = folder.resolve(name);
        try (Fits fits = new Fits()) {
            BasicHDU<?> primary = BasicHDU.getDummyHDU();
            cards.forEach((key, value) -> {
                if (value instanceof Number number) primary.getHeader().addValue(key, number, "");
                else primary.getHeader().addValue(key, value.toString(), "");
            });
            Object[] columns = new Object[namesAndColumns.length / 2];
            Arrays.setAll(columns, i -> namesAndColumns[2 * i + 1]);
            BinaryTableHDU table = (BinaryTableHDU) Fits.makeHDU(columns);
            for (int i = 0; i < columns.length; i++) table.setColumnName(i, (String) namesAndColumns[2 * i], null);
            fits.addHDU(primary);
            fits.addHDU(table);
            fits.write(file.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return file;
    }

    static Observation read(Path... files) {
        return Observations.read(List.of(files), ReadOptions.AUTO);
    }

    Observation read(String text) {
        return read(text, ReadOptions.AUTO);
    }

    Observation read(String text, ReadOptions options) {
        return Observations.read(List.of(write("star.csv", text)), options);
    }
}
