package org.earthshade.submission;

import java.nio.charset.StandardCharsets;
import org.earthshade.input.InputException;
import org.earthshade.model.Models;
import org.jspecify.annotations.Nullable;

/// Whoever holds a key. It never appears in a link, and the database keeps only its hash.
public record Owner(String key) {
    public Owner {
        if (!Ids.isWellFormed(key)) throw new InputException("An owner key is 32 characters, each 0-9 or a-f.");
    }

    public static Owner create() {
        return new Owner(Ids.random());
    }

    /// Null unless the text could be a key.
    public static @Nullable Owner ifKey(@Nullable String text) {
        return text != null && Ids.isWellFormed(text) ? new Owner(text) : null;
    }

    String hash() {
        return Models.sha256(key.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public String toString() {
        return "Owner";
    }
}
