package org.earthshade.archive.nasa;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// A TAP service on the loopback interface. Every test server has it in place of the real archive.
public class MockNasa implements QuarkusTestResourceLifecycleManager {
    public static final String TOIS = """
            toi,tid,tfopwg_disp,ra,dec,pl_rade,pl_orbper,pl_insol,st_teff
            9001.01,501,"CP",10.001,20,1.1,10.001,1,5000
            9002.01,777,"PC",200,-5,1.2,33.3,0.8,3500
            9003.01,778,"FP",201,-5,9,3,100,6000
            """;

    private HttpServer server;
    private volatile HttpHandler handler = serving(planets(20), TOIS);

    public static String planets(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i ->
                        "\"Mock-%d b\",\"Mock-%1$d\",%d,20,1.1,0.1,-0.1,%d,%1$d,5000\n".formatted(i, 10 * i, 10 * i))
                .collect(Collectors.joining(
                        "",
                        "pl_name,hostname,ra,dec,pl_rade,pl_radeerr1,pl_radeerr2,pl_orbper,pl_insol,st_teff\n",
                        ""));
    }

    public static HttpHandler serving(String planets, String tois) {
        return exchange ->
                send(exchange, 200, exchange.getRequestURI().getQuery().endsWith("toi") ? tois : planets);
    }

    public static void send(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }

    public void answer(HttpHandler next) {
        handler = next;
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/TAP/sync";
    }

    @Override
    public Map<String, String> start() {
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0),
                    0,
                    "/TAP/sync",
                    exchange -> handler.handle(exchange));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.start();
        return Map.of("earthshade.catalog.archive-url", url());
    }

    @Override
    public void inject(TestInjector injector) {
        injector.injectIntoFields(this, new TestInjector.MatchesType(MockNasa.class));
    }

    @Override
    public void stop() {
        server.stop(0);
    }
}
