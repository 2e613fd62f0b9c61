package org.earthshade.archive.mast;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;

/// An archive on loopback that knows one star, as TIC 7, KIC 12 and "Demo-1", and its neighbour TIC 8. It sends
/// observations two to a page.
public final class MockMast implements AutoCloseable {
    public static final double PERIOD_DAYS = 1.7;

    private static final List<String> OBSERVATIONS = List.of(
            observation("11", "7", "SPOC", 1, 120, 0),
            observation("\"12\"", "7", "SPOC", 2, 120, 0),
            observation("13", "7", "SPOC", 2, 20, 0),
            observation("14", "7", "QLP", 3, 1800, 0),
            observation("15", "8", "SPOC", 1, 120, 0.002),
            observation("16", "kplr000000012", "Kepler", null, 1800, 0.0001));

    /// Each answers one request in place of the archive.
    final Queue<HttpHandler> next = new ConcurrentLinkedQueue<>();

    final List<JsonNode> queries = new CopyOnWriteArrayList<>();
    final List<String> downloads = new CopyOnWriteArrayList<>();
    volatile String ticRow = """
            {"rad": 0.8, "mass": "0.85", "Teff": 5100, "e_rad": 0.04, "e_mass": null}""";

    private final HttpServer server;

    public MockMast() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.createContext("/", this::answer);
        server.start();
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    public Mast client(Duration timeout) {
        record Settings(URI url, Duration lookupTimeout, Duration downloadTimeout, Duration pause)
                implements MastSettings {}
        return new Mast(new Settings(url(), timeout, timeout, Duration.ofMillis(5)));
    }

    public void failNext(int requests, int status, String body) {
        for (int i = 0; i < requests; i++) next.add(exchange -> send(exchange, status, body));
    }

    static void send(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            byte[] bytes = body.getBytes(UTF_8);
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        String form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        JsonNode query = new ObjectMapper().readTree(URLDecoder.decode(form.replaceFirst("^request=", ""), UTF_8));
        if (form.isEmpty()) downloads.add(exchange.getRequestURI().toString());
        else queries.add(query);
        HttpHandler special = next.poll();
        if (special != null) {
            special.handle(exchange);
            return;
        }
        send(exchange, 200, form.isEmpty() ? lightCurve(exchange.getRequestURI().getQuery()) : reply(query));
    }

    private String reply(JsonNode query) {
        JsonNode params = query.path("params");
        String first = params.at("/filters/0/values/0").asText();
        return switch (query.path("service").asText()) {
            case "Mast.Name.Lookup" ->
                params.path("input").asText().equals("Demo-1")
                        ? "{\"resolvedCoordinate\": [{\"ra\": 10.0, \"decl\": 20.0}], \"status\": \"\"}"
                        : "{\"resolvedCoordinate\": [], \"status\": \"\"}";
            case "Mast.Caom.Filtered.Position" -> page(OBSERVATIONS, query);
            case "Mast.Caom.Filtered" ->
                page(
                        OBSERVATIONS.stream()
                                .filter(row -> row.contains("name\": \"" + first + '"'))
                                .toList(),
                        query);
            case "Mast.Caom.Products" ->
                complete(
                        List.of(params.path("obsid").asText().split(",")).stream()
                                .map(MockMast::products)
                                .toList(),
                        "");
            default -> complete(List.of(ticRow), "");
        };
    }

    private static String page(List<String> rows, JsonNode query) {
        int page = query.path("page").asInt();
        return complete(
                rows.stream().skip(2L * (page - 1)).limit(2).toList(),
                ", \"paging\": {\"page\": %d, \"pagesFiltered\": %d}".formatted(page, (rows.size() + 1) / 2));
    }

    private static String complete(List<String> rows, String more) {
        return "{\"status\": \"COMPLETE\", \"data\": [" + String.join(",", rows) + "]" + more + "}";
    }

    private static String observation(
            String id, String target, String pipeline, Integer visit, int seconds, double away) {
        return """
                {"obsid": %s, "target_name": "%s", "provenance_name": "%s", "sequence_number": %s, "t_exptime": %d,
                 "s_ra": 10.0, "s_dec": %s, "distance": 0}""".formatted(id, target, pipeline, visit, seconds, 20 + away);
    }

    private static String products(String id) {
        return """
                {"obsID": %1$s, "productFilename": "f%1$s_lc.fits", "dataURI": "mast:demo/a b/%1$s", "size": 2039040,
                 "description": "Lightcurve Long Cadence (CLC) - Q4"},
                {"obsID": %1$s, "productFilename": "f%1$s_tp.fits", "dataURI": "mast:demo/pixels", "size": null},
                {"obsID": %1$s, "productFilename": "../f%1$s_lc.fits", "dataURI": "mast:demo/elsewhere"}""".formatted(id);
    }

    /// Text serves as well as FITS, since files are recognised by content.
    private static String lightCurve(String query) {
        int id = Integer.parseInt(query.replaceFirst(".*/", ""));
        Random random = new Random(id);
        StringBuilder text = new StringBuilder("btjd,flux\n");
        for (int i = 0; i < 600; i++) {
            double time = 1300 + 13 * id + i / 48.0;
            text.append(
                    time + "," + (1 + 3e-4 * random.nextGaussian() - (time % PERIOD_DAYS < 0.08 ? 0.004 : 0)) + "\n");
        }
        return text.toString();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
