package org.earthshade.web.site;

import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Who is asking, seen through any trusted proxies.
@Singleton
public final class Clients {
    private static final int IPV6_NETWORK_BYTES = 8;

    private final List<CidrAddress> proxies;

    @Inject
    Clients(SiteSettings settings) {
        this(settings.trustedProxies().orElse(List.of()));
    }

    Clients(List<CidrAddress> proxies) {
        this.proxies = proxies;
    }

    /// The scheme and host that the client used, such as `https://example.org`.
    public String origin(HttpServerRequest request) {
        boolean secure = request.isSSL()
                || (isProxy(Inet.parseInetAddress(request.remoteAddress().hostAddress()))
                        && "https".equals(request.getHeader("X-Forwarded-Proto")));
        return (secure ? "https://" : "http://") + request.getHeader("Host");
    }

    /// Proxies append to the list, so it is read from the end: what precedes the first stranger may be invented.
    /// An IPv6 client is its /64, as one host can use all of it.
    String identify(String peer, List<String> forwardedFor) {
        InetAddress client = Inet.parseInetAddress(peer);
        if (client == null) return peer;
        for (String hop : List.of(String.join(",", forwardedFor).split(",", -1)).reversed()) {
            InetAddress earlier = Inet.parseInetAddress(hop.strip());
            if (!isProxy(client) || earlier == null) break;
            client = earlier;
        }
        byte[] address = client.getAddress();
        return HexFormat.of().formatHex(address, 0, Math.min(address.length, IPV6_NETWORK_BYTES));
    }

    private boolean isProxy(@Nullable InetAddress address) {
        return address != null && proxies.stream().anyMatch(proxy -> proxy.matches(address));
    }
}
