package org.earthshade.catalog;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import org.earthshade.archive.nasa.NasaArchive;

@ConfigMapping(prefix = "earthshade.catalog")
public interface CatalogSettings {
    @WithDefault(NasaArchive.URL)
    URI archiveUrl();

    /// For each table.
    @WithDefault("5m")
    Duration archiveTimeout();

    /// Without it, the archive is contacted only when someone asks.
    Optional<Duration> syncEvery();
}
