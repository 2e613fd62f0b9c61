package org.earthshade.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.earthshade.analysis.FalseAlarms;
import org.earthshade.analysis.Report;
import org.earthshade.analysis.SensitivityMap;
import org.flywaydb.core.Flyway;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Opens a database that each release wrote. Each holds a simulated star of 720 samples with a planet at 3.21 days,
/// studied and published, and an ambiguous file. These fixtures are never rewritten: a release adds its own.
class StoredTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String REPORTS = "select result from job where kind = 'SEARCH' and status = 'DONE'";
    private static final Map<String, Class<?>> COLUMNS = Map.of(
            "select request from submission",
            Request.class,
            "select summary from submission where summary is not null",
            Summary.class,
            "select result from job where status = 'FAILED'",
            Failure.class,
            "select result from job where kind = 'SENSITIVITY'",
            SensitivityMap.class,
            "select result from job where kind = 'FALSE_ALARMS'",
            FalseAlarms.class,
            REPORTS,
            Report.class);

    @ParameterizedTest
    @ValueSource(strings = "0.1.0")
    void whatAReleaseStoredOpensWithNothingLost(String release, @TempDir Path folder) throws Exception {
        try (Connection database = open(release, folder)) {
            for (var column : COLUMNS.entrySet()) {
                List<String> stored = values(database, column.getKey(), String.class);
                assertThat(stored).as(column.getKey()).isNotEmpty();
                for (String text : stored) {
                    String again = Stored.write(Stored.read(text, column.getValue()));
                    assertKept(
                            JSON.readTree(text).get("value"),
                            JSON.readTree(again).get("value"),
                            column.getKey());
                }
            }
            Report report = Stored.read(values(database, REPORTS, String.class).getFirst(), Report.class);
            assertThat(report.candidates().getFirst().periodDays()).isCloseTo(3.21, within(0.01));

            var bytes = new ByteArrayOutputStream();
            values(database, "select bytes from chunk where part = 'series' order by ordinal", byte[].class)
                    .forEach(bytes::writeBytes);
            Series series = Series.read(new ByteArrayInputStream(bytes.toByteArray()));
            assertThat(series.cleanedFlux()).hasSize(720);
            assertThat(series.curve().timeDays()).startsWith(2_459_000).isSorted();
            assertThat(series.periodogram().periodDays())
                    .isSorted()
                    .hasSameSizeAs(series.periodogram().snr());
        }
    }

    @Test
    void aNewerFormatIsRefusedRatherThanMisread() {
        assertThatThrownBy(() -> Stored.read("{\"format\": 999, \"value\": {}}", Report.class))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("newer");
    }

    /// A renamed field would otherwise be read, silently, as null or zero.
    private static void assertKept(JsonNode before, JsonNode after, String path) {
        if (before.isObject()) {
            before.forEachEntry((name, value) -> assertKept(value, after.path(name), path + "." + name));
        } else if (before.isArray()) {
            for (int i = 0; i < before.size(); i++) assertKept(before.get(i), after.path(i), path + "[" + i + "]");
        } else {
            assertThat(after.toString()).as(path).isEqualTo(before.toString());
        }
    }

    private static Connection open(String release, Path folder) throws IOException, SQLException {
        try (var in =
                new GZIPInputStream(StoredTest.class.getResourceAsStream("/databases/" + release + ".mv.db.gz"))) {
            Files.copy(in, folder.resolve("earthshade.mv.db"));
        }
        var source = new JdbcDataSource();
        source.setURL("jdbc:h2:file:" + folder.resolve("earthshade") + ";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE");
        Connection connection = source.getConnection();
        Flyway.configure().dataSource(source).load().migrate();
        return connection;
    }

    private static <T> List<T> values(Connection database, String query, Class<T> type) throws SQLException {
        List<T> values = new ArrayList<>();
        try (var statement = database.createStatement();
                var rows = statement.executeQuery(query)) {
            while (rows.next()) values.add(rows.getObject(1, type));
        }
        return values;
    }
}
