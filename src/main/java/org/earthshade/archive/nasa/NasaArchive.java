package org.earthshade.archive.nasa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.earthshade.input.InputException;

/// The confirmed planets and the TESS Objects of Interest, as CSV files.
///
/// @param timeout for each table, from connecting to its last byte
public record NasaArchive(URI syncUrl, Duration timeout) {
    public static final String URL = "https://exoplanetarchive.ipac.caltech.edu/TAP/sync";
    /// Starts the name of each downloaded file, which becomes the name of its source in the catalog.
    public static final String FILE_PREFIX = "nasa-archive-";

    private static final long MOST_BYTES = 100_000_000;
    private static final int HEAD_BYTES = 4096;
    private static final Pattern TAP_ERROR = Pattern.compile("(?s)value=\"ERROR\"[^>]*>\\s*([^<]{1,300})");
    private static final List<Query> QUERIES = List.of(
            new Query(
                    "pscomppars",
                    "pl_name,hostname,tic_id,ra,dec,sy_dist,discoverymethod,disc_year,tran_flag,pl_controv_flag,"
                            + "pl_bmassprov,pl_bmasselim,pl_radelim,pl_orbeccen,pl_orbeccenlim,st_logg,sy_jmag,sy_kmag",
                    "pl_rade,pl_bmasse,pl_insol,pl_orbper,pl_orbsmax,st_teff,st_rad,st_mass,st_lum"),
            new Query(
                    "toi", "toi,tid,tfopwg_disp,ra,dec,st_dist,pl_insol,st_logg", "pl_rade,pl_orbper,st_teff,st_rad"));

    private record Query(String table, String columns, String columnsWithErrors) {
        String adql() {
            return "select " + columns + "," + columnsWithErrors.replaceAll("\\w+", "$0,$0err1,$0err2") + " from "
                    + table;
        }
    }

    /// The archive, not the user, is at fault.
    public static final class Failure extends InputException {
        private static final long serialVersionUID = 1;

        public Failure(String what) {
            super("The NASA Exoplanet Archive " + what + " The catalog is as it was.");
        }
    }

    public NasaArchive {
        if (syncUrl.getHost() == null || !List.of("http", "https").contains(Objects.toString(syncUrl.getScheme()))) {
            throw new InputException("The archive's URL must start with https:// or http://, but is " + syncUrl + ".");
        }
    }

    /// One file in `folder` for each table.
    public List<Path> download(Path folder) {
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        try {
            var files = new ArrayList<Path>();
            for (Query query : QUERIES) {
                files.add(fetch(http, query, folder.resolve(FILE_PREFIX + query.table() + ".csv")));
            }
            return files;
        } catch (TimeoutException e) {
            throw new Failure("did not answer within " + timeout.toSeconds() + " s.");
        } catch (IOException | ExecutionException e) {
            throw new Failure("could not be reached at " + syncUrl.getHost() + ", or broke off its reply.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("was still answering when the download was stopped.");
        } finally {
            http.shutdownNow();
        }
    }

    private Path fetch(HttpClient http, Query query, Path file)
            throws IOException, InterruptedException, ExecutionException, TimeoutException {
        var uri = URI.create(syncUrl + "?format=csv&query=" + URLEncoder.encode(query.adql(), UTF_8));
        int status = http.sendAsync(
                        HttpRequest.newBuilder(uri).build(),
                        BodyHandlers.limiting(BodyHandlers.ofFile(file), MOST_BYTES))
                .get(timeout.toMillis(), TimeUnit.MILLISECONDS)
                .statusCode();
        try (var in = Files.newInputStream(file)) {
            // TAP reports a bad query as a VOTable, with any status.
            Matcher error = TAP_ERROR.matcher(new String(in.readNBytes(HEAD_BYTES), UTF_8));
            if (error.find()) {
                throw new Failure("refused the query: " + error.group(1).strip());
            }
        }
        if (status != 200) throw new Failure("answered with HTTP status " + status + ".");
        return file;
    }
}
