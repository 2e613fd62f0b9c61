package org.earthshade.lightcurve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.earthshade.table.Limits;
import org.earthshade.table.Resaving;
import org.junit.jupiter.api.Test;

class LimitsTest extends Curves {
    @Test
    void rows() {
        assertThatThrownBy(() -> read("1.5,1\n".repeat(Limits.ROWS + 50_000))).hasMessageContaining("3,000,000 rows");
    }

    @Test
    void rowsThatAFitsHeaderPromises() throws IOException {
        Path file = fits("a.fits", Map.of(), "TIME", times(0), "FLUX", flux(1));
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace("       400 ", "2000000000 "), ISO_8859_1);
        assertThatThrownBy(() -> read(file)).hasMessageContaining("3,000,000 rows");
    }

    @Test
    void columns() {
        assertThatThrownBy(() -> read(("1.5,".repeat(Limits.COLUMNS + 1) + "\n").repeat(2)))
                .hasMessageContaining("5,000 columns");
    }

    @Test
    void files() {
        Map<String, byte[]> many = new HashMap<>();
        for (int i = 0; i <= Limits.FILES; i++) many.put(i + ".csv", new byte[1]);
        assertThatThrownBy(() -> read(write("many.zip", Resaving.zip(many)))).hasMessageContaining("2,000 files");
    }

    @Test
    void size() throws IOException {
        Path sparse = folder.resolve("large.csv");
        try (RandomAccessFile file = new RandomAccessFile(sparse.toFile(), "rw")) {
            file.setLength(Limits.UNPACKED_BYTES + 1);
        }
        assertThatThrownBy(() -> read(sparse)).hasMessageContaining("1,000,000,000 bytes");
    }

    @Test
    void sizeThatAZipDeclares() {
        byte[] zip = Resaving.zip(Map.of("a.csv", new byte[100]));
        int sizeInDirectory = new String(zip, ISO_8859_1).indexOf("PK\1\2") + 24;
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(sizeInDirectory, Integer.MAX_VALUE);
        assertThatThrownBy(() -> read(write("bomb.zip", zip))).hasMessageContaining("1,000,000,000 bytes");
    }

    @Test
    void archivesWithinArchives() {
        byte[] nested = new byte[1];
        for (int i = 0; i < 6; i++) nested = Resaving.zip(Map.of("inner.zip", nested));
        Path file = write("outer.zip", nested);
        assertThatThrownBy(() -> read(file)).hasMessageContaining("archives within archives");
    }

    @Test
    void span() {
        assertThatThrownBy(() -> read(rows(times(2_440_000), flux(1)) + rows(times(2_460_000), flux(2))))
                .hasMessageContaining("14,610 days");
    }
}
