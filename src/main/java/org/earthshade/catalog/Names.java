package org.earthshade.catalog;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.earthshade.habitability.PlanetRecord;

/// Planets' and stars' names, made comparable.
final class Names {
    private static final Pattern SPACING = Pattern.compile("[\\s_-]+");
    private static final Pattern UNFIT_FOR_ADDRESS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Names() {}

    /// Catalogs differ in case and spacing: "GJ 667 C c" is "GJ 667C c".
    static String key(String name) {
        return SPACING.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    static String slug(String name) {
        String words = UNFIT_FOR_ADDRESS.matcher(name).replaceAll(" ").strip();
        return words.isEmpty() ? "unnamed" : words.replace(' ', '-').toLowerCase(Locale.ROOT);
    }

    static Stream<String> of(PlanetRecord planet) {
        return Stream.concat(
                Stream.of(planet.name()), Stream.ofNullable(planet.listing().otherName()));
    }
}
