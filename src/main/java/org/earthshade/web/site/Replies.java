package org.earthshade.web.site;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;

/// Where a browser goes after a form, whether htmx sent it or the browser itself.
public final class Replies {
    private Replies() {}

    /// The location stays relative, so that it is right behind any proxy.
    public static Response goTo(HttpServerRequest request, String path) {
        return isHtmx(request)
                ? Response.noContent().header("HX-Redirect", path).build()
                : Response.status(Response.Status.SEE_OTHER)
                        .header("Location", path)
                        .build();
    }

    /// To the page that the form was on, at the same place.
    public static Response goBack(HttpServerRequest request, String path) {
        return isHtmx(request) ? Response.noContent().header("HX-Refresh", true).build() : goTo(request, path);
    }

    static boolean isHtmx(HttpServerRequest request) {
        return request.getHeader("HX-Request") != null;
    }
}
