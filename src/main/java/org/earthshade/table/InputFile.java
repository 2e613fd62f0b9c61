package org.earthshade.table;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/// A file's content, with any gzip layer taken off, under the name that its owner knows it by.
public final class InputFile {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int GZIP_MAGIC = 0x1f8b;
    private static final int SMALLEST_GZIP = 18;
    private static final int GREATEST_DEFLATE_RATIO = 1032;

    private final String name;
    private final Path path;
    private final boolean gzipped;
    private final long size;

    InputFile(String name, Path path) throws IOException {
        this.name = name;
        this.path = path;
        try (SeekableByteChannel channel = Files.newByteChannel(path)) {
            long stored = channel.size();
            ByteBuffer word = ByteBuffer.allocate(Integer.BYTES);
            channel.read(word);
            gzipped = word.getShort(0) == GZIP_MAGIC;
            long declared = 0;
            if (gzipped && stored >= SMALLEST_GZIP) {
                channel.position(stored - Integer.BYTES).read(word.clear());
                declared = Integer.toUnsignedLong(
                        word.order(ByteOrder.LITTLE_ENDIAN).getInt(0));
            }
            // RFC 1952 puts the unpacked size last; a file that was cut short has noise there.
            size = declared <= stored * GREATEST_DEFLATE_RATIO ? Math.max(declared, stored) : stored;
        }
    }

    public String name() {
        return name;
    }

    Path path() {
        return path;
    }

    boolean isGzipped() {
        return gzipped;
    }

    /// The unpacked size that the file declares. [#open] holds a file that understates it to the limit.
    long size() {
        return size;
    }

    InputStream open() throws IOException {
        InputStream in = Files.newInputStream(path);
        try {
            return new BufferedInputStream(gzipped ? new Bounded(new GZIPInputStream(in, BUFFER_BYTES)) : in);
        } catch (IOException failure) {
            in.close();
            throw failure;
        }
    }

    byte[] head(int bytes) throws IOException {
        try (InputStream in = open()) {
            return in.readNBytes(bytes);
        }
    }

    private final class Bounded extends FilterInputStream {
        private long bytes;

        Bounded(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            Limits.checkUnpacked(name, bytes += count);
            return count;
        }

        @Override
        public long skip(long count) throws IOException {
            Limits.checkUnpacked(name, bytes += count);
            return in.skip(count);
        }
    }
}
