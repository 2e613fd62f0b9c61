package org.earthshade.table;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/// A class of its own, so that the library is loaded only for a tar archive.
final class Tar {
    interface Member {
        void read(String path, long bytes, InputStream content) throws IOException;
    }

    private Tar() {}

    /// Links and devices are passed over.
    static void forEachFile(InputFile archive, Member member) throws IOException {
        try (TarArchiveInputStream tar = new TarArchiveInputStream(archive.open())) {
            for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
                boolean link = entry.isSymbolicLink() || entry.isLink();
                if (entry.isFile() && !link) member.read(entry.getName(), entry.getRealSize(), tar);
            }
        }
    }
}
