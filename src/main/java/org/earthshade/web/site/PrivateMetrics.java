package org.earthshade.web.site;

import io.micrometer.core.instrument.config.MeterFilter;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/// A request that is refused before it is routed is counted under its own path, which may hold a private link.
@Singleton
final class PrivateMetrics {
    @Produces
    @Singleton
    MeterFilter withoutIds() {
        return MeterFilter.replaceTagValues("uri", uri -> uri.replaceAll("\\p{XDigit}{32}", "{id}"));
    }
}
