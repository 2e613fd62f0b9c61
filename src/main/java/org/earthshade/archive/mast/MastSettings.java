package org.earthshade.archive.mast;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.time.Duration;

@ConfigMapping(prefix = "earthshade.mast")
public interface MastSettings {
    @WithDefault("https://mast.stsci.edu")
    URI url();

    /// For all the queries that one name needs.
    @WithDefault("90s")
    Duration lookupTimeout();

    /// For each file.
    @WithDefault("5m")
    Duration downloadTimeout();

    /// Before asking again about a query that is still running, or after a passing failure.
    @WithDefault("1s")
    Duration pause();
}
