package org.earthshade.catalog;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.TestProfile;
import org.earthshade.database.OnPostgres;

@QuarkusTest
@TestProfile(OnPostgres.class)
class PostgresCatalogTest extends CatalogContract {}
