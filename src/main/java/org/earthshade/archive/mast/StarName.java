package org.earthshade.archive.mast;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// What a user typed for a star.
///
/// @param text tidied, such as "TIC 261136679" or "Kepler-22"
/// @param archiveName the archive's `target_name`, where the text is a mission's catalogue number
record StarName(String text, @Nullable String archiveName) {
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)(TIC|KIC|EPIC|kplr|ktwo)[ _-]?(?:ID ?)?0*([1-9]\\d{0,10})(?:\\.\\d\\d)?");
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N} .+*'_\\[\\]-]{2,80}");

    static StarName of(@Nullable String typed) {
        String text = typed == null
                ? ""
                : typed.replaceAll("[\\s\\h]+", " ")
                        .replaceAll("[\\p{Pd}−]", "-")
                        .strip();
        Matcher numbered = NUMBERED.matcher(text);
        if (numbered.matches()) {
            long number = Long.parseLong(numbered.group(2));
            return switch (numbered.group(1).toUpperCase(Locale.ROOT)) {
                case "TIC" -> new StarName("TIC " + number, Long.toString(number));
                case "KIC", "KPLR" -> new StarName("KIC " + number, String.format(Locale.ROOT, "kplr%09d", number));
                default -> new StarName("EPIC " + number, String.format(Locale.ROOT, "ktwo%09d", number));
            };
        }
        if (text.matches("\\d{1,12}")) {
            throw new InputException(
                    "A number alone could be any of three stars. Write TIC %1$s, KIC %1$s or EPIC %1$s."
                            .formatted(text));
        }
        if (!NAME.matcher(text).matches()) {
            throw new InputException("Type a star's name, such as Kepler-22, TOI-700 or TIC 261136679.");
        }
        return new StarName(text, null);
    }

    /// The catalogue number that one of the archive's target names stands for, or null if it is none.
    static @Nullable String catalogId(String archiveName) {
        String prefixed = archiveName.matches("\\d+") ? "TIC " + archiveName : archiveName;
        return NUMBERED.matcher(prefixed).matches() ? of(prefixed).text : null;
    }
}
