package org.earthshade.web.analysis;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.NewCookie;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.earthshade.submission.Owner;
import org.earthshade.web.site.Operator;
import org.jspecify.annotations.Nullable;

/// How an owner key travels: in a cookie for the pages, and in a header for the API, which reads no cookie.
final class Keys {
    private static final String COOKIE = "earthshade-owner";
    /// The longest that browsers allow; each upload renews it.
    private static final Duration LIFE = Duration.ofDays(400);

    private Keys() {}

    static @Nullable Owner ofBrowser(HttpServerRequest request) {
        return request.getCookie(COOKIE) instanceof Cookie cookie ? Owner.ifKey(cookie.getValue()) : null;
    }

    static @Nullable Owner ofScript(HttpServerRequest request) {
        String header = request.getHeader("Authorization");
        return header == null ? null : Owner.ifKey(Operator.withoutBearer(header));
    }

    static Response remember(Owner owner, HttpServerRequest request, Response response) {
        String origin = request.getHeader("Origin");
        NewCookie cookie = new NewCookie.Builder(COOKIE)
                .value(owner.key())
                .path("/")
                .maxAge((int) LIFE.toSeconds())
                .httpOnly(true)
                .sameSite(NewCookie.SameSite.LAX)
                .secure(origin != null && origin.startsWith("https:"))
                .build();
        return Response.fromResponse(response).cookie(cookie).build();
    }
}
