package org.earthshade.catalog;

import jakarta.inject.Singleton;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.earthshade.archive.nasa.NasaArchive;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;

/// The known planets: the way in for reading them and for changing them.
@Singleton
public class Catalog {
    private static final double LEAST_SYNCED_SHARE = 0.9;

    private final CatalogStore store;
    private volatile @Nullable CatalogIndex index;

    Catalog(CatalogStore store) {
        this.store = store;
    }

    /// Asks the database each time whether the sources have changed, as another process may have imported.
    public CatalogIndex index() {
        CatalogIndex known = index;
        return known != null && known.sources().equals(store.sources()) ? known : rebuild();
    }

    List<Source> sources() {
        return store.sources();
    }

    public void apply(Change change) {
        List<Source> held = store.sources();
        for (String removal : change.removals()) {
            if (held.stream().noneMatch(source -> source.name().equals(removal))) {
                throw new InputException("The catalog has no source named " + removal + ". See: catalog list");
            }
        }
        change.additions().forEach(addition -> held.forEach(source -> requireNotCutOff(addition, source)));
        store.apply(change);
    }

    /// The sources as lines of text.
    public String describe() {
        return store.sources().stream()
                .map(source -> String.format(
                        Locale.ROOT,
                        "%s: %,d planets (%s), imported %s%n",
                        source.name(),
                        source.planets(),
                        source.layout().title(),
                        source.importedAt().truncatedTo(ChronoUnit.SECONDS)))
                .collect(
                        Collectors.joining("", "Built in: the Solar System and the planets of Saha et al. 2018\n", ""));
    }

    /// The archive only grows, so a much shorter reply was cut off, however tidy it looks.
    private static void requireNotCutOff(Change.Addition addition, Source held) {
        int planets = addition.planets().size();
        if (held.synced() && held.name().equals(addition.source()) && planets < LEAST_SYNCED_SHARE * held.planets()) {
            throw new NasaArchive.Failure(
                    "sent %d planets, where it last sent %d. To accept that, first run: catalog remove %s."
                            .formatted(planets, held.planets(), held.name()));
        }
    }

    private synchronized CatalogIndex rebuild() {
        List<Source> sources = store.sources();
        CatalogIndex known = index;
        if (known == null || !known.sources().equals(sources)) {
            known = new CatalogIndex(sources, store::planets);
            index = known;
        }
        return known;
    }
}
