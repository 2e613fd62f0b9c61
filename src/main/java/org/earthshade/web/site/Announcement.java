package org.earthshade.web.site;

import io.quarkus.qute.TemplateGlobal;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import org.earthshade.analysis.Version;
import org.jboss.logging.Logger;

/// Says which release this is: in the log, with the address, and at the foot of each page.
@Singleton
public final class Announcement {
    private static final Logger LOG = Logger.getLogger(Announcement.class);

    @TemplateGlobal
    static String release() {
        return Version.CURRENT;
    }

    void listening(@ObservesAsync HttpServerStart start) {
        LOG.infof(
                "Earthshade %s is at http://%s:%d",
                release(), start.options().getHost(), start.options().getPort());
    }
}
