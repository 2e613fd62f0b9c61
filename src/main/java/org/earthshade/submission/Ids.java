package org.earthshade.submission;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/// Random 128-bit names, which nobody can guess.
final class Ids {
    private static final int BYTES = 16;
    private static final Pattern FORM = Pattern.compile("[0-9a-f]{" + 2 * BYTES + "}");

    private Ids() {}

    static String random() {
        byte[] bytes = new byte[BYTES];
        // Not kept in a static field, where a native image would freeze its seed.
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    static boolean isWellFormed(String id) {
        return FORM.matcher(id).matches();
    }

    static String require(String id) {
        if (!isWellFormed(id)) throw Refusal.notFound();
        return id;
    }
}
