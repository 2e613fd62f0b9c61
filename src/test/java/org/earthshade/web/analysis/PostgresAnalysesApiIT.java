package org.earthshade.web.analysis;

import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.quarkus.test.junit.TestProfile;
import org.earthshade.database.OnPostgres;

@QuarkusIntegrationTest
@TestProfile(OnPostgres.class)
class PostgresAnalysesApiIT extends AnalysesApiTest {}
