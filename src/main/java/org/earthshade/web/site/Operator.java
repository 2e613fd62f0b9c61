package org.earthshade.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.Startup;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ForbiddenException;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/// Guards what only the site's operator may do. There is no default secret.
@Singleton
@Startup
@Named("operator")
public final class Operator {
    private static final int SHORTEST_SECRET = 16;

    private final @Nullable String secret;

    Operator(SiteSettings settings) {
        secret = settings.operatorSecret().orElse(null);
        if (secret != null && secret.length() < SHORTEST_SECRET) {
            throw new IllegalStateException(
                    "EARTHSHADE_SITE_OPERATOR_SECRET must have at least " + SHORTEST_SECRET + " characters.");
        }
    }

    public boolean isEnabled() {
        return secret != null;
    }

    /// @param given a form's password field, or an `Authorization: Bearer` header
    public void require(@Nullable String given) {
        if (secret == null) {
            throw new ForbiddenException(
                    "Operator actions are off. Set EARTHSHADE_SITE_OPERATOR_SECRET to turn them on.");
        }
        if (given == null || !MessageDigest.isEqual(withoutBearer(given).getBytes(UTF_8), secret.getBytes(UTF_8))) {
            throw new ForbiddenException("This needs the operator's secret.");
        }
    }

    public static String withoutBearer(String authorization) {
        return authorization.replaceFirst("(?i)^Bearer +", "");
    }
}
