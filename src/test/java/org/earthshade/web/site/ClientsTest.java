package org.earthshade.web.site;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.common.net.Inet;
import java.util.List;
import org.junit.jupiter.api.Test;

/// The addresses are text from the ranges kept for documentation; nothing connects to them.
class ClientsTest {
    private final Clients clients = new Clients(List.of(Inet.parseCidrAddress("192.0.2.0/24")));

    private String direct(String address) {
        return clients.identify(address, List.of());
    }

    @Test
    void ignoresWhatAStrangerSaysOfItself() {
        assertThat(clients.identify("203.0.113.5", List.of("198.51.100.1"))).isEqualTo(direct("203.0.113.5"));
    }

    @Test
    void believesOnlyWhatTrustedProxiesAppended() {
        assertThat(clients.identify("192.0.2.1", List.of("198.51.100.1, 203.0.113.5", "192.0.2.7")))
                .isEqualTo(direct("203.0.113.5"))
                .isNotEqualTo(direct("198.51.100.1"));
    }

    @Test
    void fallsBackToTheProxyWhenTheHeaderIsNoAddress() {
        assertThat(clients.identify("192.0.2.1", List.of("unknown"))).isEqualTo(direct("192.0.2.1"));
    }

    @Test
    void countsAnIpv6NetworkAsOneClient() {
        assertThat(direct("2001:db8::1")).isEqualTo(direct("2001:db8::2")).isNotEqualTo(direct("2001:db8:0:1::1"));
    }
}
