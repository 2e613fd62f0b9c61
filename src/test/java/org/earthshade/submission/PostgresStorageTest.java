package org.earthshade.submission;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.TestProfile;
import org.earthshade.database.OnPostgres;

@QuarkusTest
@TestProfile(OnPostgres.class)
class PostgresStorageTest extends StorageContract {
    @Override
    String database() {
        return "PostgreSQL";
    }
}
