package org.earthshade.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.regex.Pattern;

/// What a file is, by its first bytes and never by its name.
enum Format {
    EMPTY,
    FITS,
    ECSV,
    IPAC,
    VOTABLE,
    /// An archive or a workbook.
    ZIP,
    TAR,
    /// Still gzipped after one layer was taken off, as a browser sometimes leaves a download.
    GZIP,
    OLD_EXCEL,
    WEB_PAGE,
    BINARY,
    TEXT;

    private static final int HEAD_BYTES = 4096;
    private static final int TAR_MAGIC_AT = 257;
    private static final Pattern IPAC_START =
            Pattern.compile("\\s*(\\\\|\\|[^\\r\\n]*\\|[ \\t]*\\R\\|\\s*(?i:[dirclf][a-z]*)\\s*\\|)");

    static Format of(InputFile file) throws IOException {
        String head = new String(file.head(HEAD_BYTES), ISO_8859_1);
        if (head.startsWith("SIMPLE  =") && head.lastIndexOf('\n', 80) < 0) return FITS;
        if (head.startsWith("PK\3\4") || head.startsWith("PK\5\6")) return ZIP;
        if (head.startsWith("ustar", TAR_MAGIC_AT)) return TAR;
        if (head.startsWith("\37\213")) return GZIP;
        if (head.startsWith("\320\317\21\340")) return OLD_EXCEL;
        if (head.startsWith("\377\376") || head.startsWith("\376\377")) return TEXT;
        if (head.startsWith("%PDF") || head.indexOf('\0') >= 0) return BINARY;
        String text = head.replaceFirst("^\357\273\277", "").stripLeading();
        if (text.isEmpty() && head.length() < HEAD_BYTES) return EMPTY;
        if (text.startsWith("# %ECSV")) return ECSV;
        if (text.startsWith("<?") || text.startsWith("<!") || text.matches("(?is)<(html|votable).*")) {
            return text.contains("VOTABLE") ? VOTABLE : WEB_PAGE;
        }
        return IPAC_START.matcher(text).lookingAt() ? IPAC : TEXT;
    }
}
