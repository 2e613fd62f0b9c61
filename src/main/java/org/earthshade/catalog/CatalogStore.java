package org.earthshade.catalog;

import com.fasterxml.jackson.core.JsonProcessingException;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.reading.CatalogLayout;

/// The catalog's two tables. They are only ever written and read in bulk, so plain JDBC serves better than entities.
@Singleton
class CatalogStore {
    private static final int BATCH = 1000;

    private final DataSource database;

    @FunctionalInterface
    private interface Work<T> {
        T on(Connection connection) throws SQLException, JsonProcessingException;
    }

    CatalogStore(DataSource database) {
        this.database = database;
    }

    List<Source> sources() {
        return with(connection -> {
            var sources = new ArrayList<Source>();
            try (var query = connection.prepareStatement(
                            "select name, layout, imported_at, planets from catalog_source order by name");
                    var rows = query.executeQuery()) {
                while (rows.next()) {
                    sources.add(new Source(
                            rows.getString(1),
                            CatalogLayout.valueOf(rows.getString(2)),
                            rows.getObject(3, OffsetDateTime.class).toInstant(),
                            rows.getInt(4)));
                }
            }
            return sources;
        });
    }

    List<PlanetRecord> planets(Source source) {
        return with(connection -> {
            var planets = new ArrayList<PlanetRecord>();
            try (var query = connection.prepareStatement(
                    "select planet from catalog_planet where source = ? order by ordinal")) {
                query.setString(1, source.name());
                try (var rows = query.executeQuery()) {
                    while (rows.next()) {
                        planets.add(StoredPlanet.JSON
                                .readValue(rows.getString(1), StoredPlanet.class)
                                .planet());
                    }
                }
            }
            return planets;
        });
    }

    @Transactional
    void apply(Change change) {
        with(connection -> {
            for (String source : change.removals()) delete(connection, source);
            for (Change.Addition table : change.additions()) {
                delete(connection, table.source());
                insert(connection, table);
            }
            return change;
        });
    }

    private static void delete(Connection connection, String source) throws SQLException {
        try (var delete = connection.prepareStatement("delete from catalog_source where name = ?")) {
            delete.setString(1, source);
            delete.executeUpdate();
        }
    }

    private static void insert(Connection connection, Change.Addition table)
            throws SQLException, JsonProcessingException {
        List<StoredPlanet> planets = table.planets();
        try (var source = connection.prepareStatement(
                        "insert into catalog_source (name, layout, imported_at, planets, format) values (?, ?, ?, ?, ?)");
                var rows = connection.prepareStatement(
                        "insert into catalog_planet (source, ordinal, planet) values (?, ?, ?)")) {
            source.setString(1, table.source());
            source.setString(2, table.layout().name());
            source.setObject(3, OffsetDateTime.now(ZoneOffset.UTC));
            source.setInt(4, planets.size());
            source.setInt(5, StoredPlanet.FORMAT);
            source.executeUpdate();
            for (int i = 0; i < planets.size(); i++) {
                rows.setString(1, table.source());
                rows.setInt(2, i);
                rows.setString(3, StoredPlanet.JSON.writeValueAsString(planets.get(i)));
                rows.addBatch();
                if ((i + 1) % BATCH == 0 || i + 1 == planets.size()) rows.executeBatch();
            }
        }
    }

    private <T> T with(Work<T> work) {
        try (Connection connection = database.getConnection()) {
            return work.on(connection);
        } catch (SQLException | JsonProcessingException e) {
            throw new IllegalStateException("The catalog's tables could not be used", e);
        }
    }
}
