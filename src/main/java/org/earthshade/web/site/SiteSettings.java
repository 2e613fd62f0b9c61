package org.earthshade.web.site;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.common.net.CidrAddress;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.List;
import java.util.Optional;

@ConfigMapping(prefix = "earthshade.site")
public interface SiteSettings {
    /// Without one, operator actions are off.
    Optional<String> operatorSecret();

    /// All the files of one request together.
    MemorySize maxUpload();

    /// For each client; 0 lifts the limit.
    @WithDefault("6000")
    int readsPerMinute();

    /// For each client; 0 lifts the limit.
    @WithDefault("300")
    int writesPerMinute();

    /// The only peers whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed.
    Optional<List<CidrAddress>> trustedProxies();
}
