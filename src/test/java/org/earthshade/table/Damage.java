package org.earthshade.table;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.Random;

/// Cuts a file short, or overwrites a few of its bytes: at random, or with characters that parsers care about.
public final class Damage {
    private Damage() {}

    public static byte[] of(byte[] whole, Random random) {
        byte[] bytes = whole.clone();
        byte[] telling = "0199-.,;|\"'#eE \n\0".getBytes(US_ASCII);
        int kind = random.nextInt(4);
        if (kind == 0) return Arrays.copyOf(bytes, random.nextInt(bytes.length));
        for (int hits = 1 + random.nextInt(12); hits > 0; hits--) {
            int at = random.nextInt(kind == 1 ? Math.min(400, bytes.length) : bytes.length);
            bytes[at] = kind == 2 ? (byte) random.nextInt() : telling[random.nextInt(telling.length)];
        }
        return bytes;
    }
}
