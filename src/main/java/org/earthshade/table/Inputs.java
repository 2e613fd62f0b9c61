package org.earthshade.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.earthshade.input.InputException;

/// Walks folders and zip and tar archives, and hands on each file in them, within the [Limits] on number and size.
/// A member of an archive lives in a temporary file of a name chosen here, and only while it is being read.
public final class Inputs {
    private static final int DEEPEST_ARCHIVE = 3;
    private static final int DEEPEST_FOLDER = 8;

    private final Consumer<InputFile> reader;
    private int files;
    private long bytes;

    public Inputs(Consumer<InputFile> reader) {
        this.reader = reader;
    }

    public void visit(Path fileOrFolder) {
        visit(fileOrFolder, nameOf(fileOrFolder));
    }

    void visit(Path path, String name) {
        try {
            if (!Files.isDirectory(path)) {
                unpack(new InputFile(name, path), 0);
                return;
            }
            for (Path file : filesIn(path)) visit(file);
        } catch (IOException | UncheckedIOException failure) {
            throw Tables.explained(name, failure);
        }
    }

    static String nameOf(Path path) {
        Path name = path.toAbsolutePath().normalize().getFileName();
        return name == null ? path.toString() : name.toString();
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, DEEPEST_FOLDER, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = all.filter(Files::isRegularFile)
                    .filter(file -> !isHidden(folder.relativize(file).toString()))
                    .limit(Limits.FILES + 1L)
                    .sorted()
                    .toList();
            Limits.checkFiles(nameOf(folder), found.size());
            return found;
        }
    }

    /// What file managers and spreadsheets leave beside a user's files.
    private static boolean isHidden(String relativePath) {
        return Stream.of(relativePath.split("[/\\\\]"))
                .anyMatch(part -> part.matches("\\.[^.].*|__MACOSX|~\\$.*|Thumbs\\.db|desktop\\.ini"));
    }

    private void unpack(InputFile file, int depth) throws IOException {
        if (depth > DEEPEST_ARCHIVE) {
            throw new InputException(file.name() + " lies in too many archives within archives. Unpack them first.");
        }
        Limits.checkFiles(file.name(), ++files);
        if (file.isGzipped() && bytes + file.size() > Limits.UNPACKED_BYTES) requireWhole(file);
        Limits.checkUnpacked(file.name(), bytes + file.size());
        Format format = Format.of(file);
        if (format == Format.GZIP || (format == Format.ZIP && file.isGzipped())) {
            try (InputStream in = file.open()) {
                member(file.name(), in, depth);
            }
        } else if (format == Format.TAR) {
            Tar.forEachFile(file, (path, size, in) -> {
                Limits.checkUnpacked(file.name(), bytes + size);
                member(path, in, depth);
            });
        } else if (format != Format.ZIP || !unzip(file, depth)) {
            bytes += file.size();
            reader.accept(file);
        }
    }

    /// A gzip file that was cut short declares a random size: find out, if that is quick, before blaming its size.
    private static void requireWhole(InputFile file) throws IOException {
        try (InputStream in = file.open()) {
            in.skip(Limits.UNPACKED_BYTES / 10);
        }
    }

    /// False for a workbook, which is a zip archive that is read as a whole.
    private boolean unzip(InputFile file, int depth) throws IOException {
        try (ZipFile zip = new ZipFile(file.path().toFile(), ISO_8859_1)) {
            Limits.checkFiles(file.name(), zip.size());
            List<? extends ZipEntry> entries = Collections.list(zip.entries());
            long declared = entries.stream()
                    .mapToLong(entry -> Math.min(entry.getSize(), Limits.UNPACKED_BYTES + 1))
                    .sum();
            Limits.checkUnpacked(file.name(), bytes + declared);
            boolean workbook = zip.getEntry("xl/workbook.xml") != null;
            if (workbook) Limits.checkTable(file.name(), declared);
            long unpacked = 0;
            for (ZipEntry entry : entries) {
                try (InputStream in = zip.getInputStream(entry)) {
                    // The workbook's reader trusts the declared sizes, so they are checked here.
                    if (workbook) {
                        unpacked += copy(file.name(), in, OutputStream.nullOutputStream(), unpacked);
                    } else if (!entry.isDirectory()) {
                        member(entry.getName(), in, depth);
                    }
                }
                Limits.checkTable(file.name(), unpacked);
            }
            return !workbook;
        }
    }

    private void member(String pathInArchive, InputStream in, int depth) throws IOException {
        if (isHidden(pathInArchive)) return;
        String name = pathInArchive.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("^$", "An unnamed file");
        Path copy = Files.createTempFile("earthshade-", null);
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                copy(name, in, out, 0);
            }
            unpack(new InputFile(name, copy), depth + 1);
        } finally {
            Files.delete(copy);
        }
    }

    private long copy(String name, InputStream in, OutputStream out, long earlierBytes) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long copied = 0;
        for (int count; (count = in.read(buffer)) > 0; ) {
            copied += count;
            Limits.checkUnpacked(name, bytes + earlierBytes + copied);
            out.write(buffer, 0, count);
        }
        return copied;
    }
}
