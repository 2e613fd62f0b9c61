package org.earthshade.submission;

import jakarta.inject.Singleton;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import javax.sql.DataSource;

/// A submission's large parts, streamed to and from the database in pieces, in the caller's transaction.
@Singleton
final class Chunks {
    static final String SERIES = "series";
    private static final int CHUNK_BYTES = 256 << 10;

    interface Writing {
        void to(OutputStream out) throws IOException;
    }

    interface Reading<T> {
        T from(InputStream in) throws IOException;
    }

    private final DataSource database;

    Chunks(DataSource database) {
        this.database = database;
    }

    static String file(int index) {
        return "file-" + index;
    }

    void write(String submissionId, String part, Writing writing) {
        try (Connection connection = database.getConnection();
                PreparedStatement insert = connection.prepareStatement("insert into chunk values (?, ?, ?, ?)");
                var out = new BufferedOutputStream(new Sink(insert), CHUNK_BYTES)) {
            insert.setString(1, submissionId);
            insert.setString(2, part);
            writing.to(out);
        } catch (SQLException | IOException e) {
            throw failure(e);
        }
    }

    <T> T read(String submissionId, String part, Reading<T> reading) {
        try (Connection connection = database.getConnection();
                PreparedStatement select = connection.prepareStatement(
                        "select bytes from chunk where submission_id = ? and part = ? and ordinal = ?")) {
            select.setString(1, submissionId);
            select.setString(2, part);
            return reading.from(new Tap(select));
        } catch (SQLException | IOException e) {
            throw failure(e);
        }
    }

    void writeFiles(String submissionId, List<Path> files) {
        for (int i = 0; i < files.size(); i++) {
            Path content = files.get(i);
            write(submissionId, file(i), out -> Files.copy(content, out));
        }
    }

    void copy(String fromSubmissionId, String toSubmissionId, String part) {
        write(toSubmissionId, part, out -> read(fromSubmissionId, part, in -> in.transferTo(out)));
    }

    private static UncheckedIOException failure(Exception cause) {
        return new UncheckedIOException(new IOException("A stored file could not be moved", cause));
    }

    private static final class Sink extends OutputStream {
        private final PreparedStatement insert;
        private int ordinal;

        Sink(PreparedStatement insert) {
            this.insert = insert;
        }

        @Override
        public void write(int single) throws IOException {
            write(new byte[] {(byte) single});
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            try {
                for (int at = from; at < from + length; at += CHUNK_BYTES) {
                    insert.setInt(3, ordinal++);
                    insert.setBytes(4, Arrays.copyOfRange(bytes, at, Math.min(from + length, at + CHUNK_BYTES)));
                    insert.executeUpdate();
                }
            } catch (SQLException e) {
                throw new IOException(e);
            }
        }
    }

    private static final class Tap extends InputStream {
        private final PreparedStatement select;
        private InputStream piece = InputStream.nullInputStream();
        private int ordinal;

        Tap(PreparedStatement select) {
            this.select = select;
        }

        @Override
        public int read() throws IOException {
            return current().read();
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            return current().read(into, from, length);
        }

        private InputStream current() throws IOException {
            if (piece.available() > 0) return piece;
            try {
                select.setInt(3, ordinal++);
                try (ResultSet row = select.executeQuery()) {
                    if (row.next()) piece = new ByteArrayInputStream(row.getBytes(1));
                }
                return piece;
            } catch (SQLException e) {
                throw new IOException(e);
            }
        }
    }
}
