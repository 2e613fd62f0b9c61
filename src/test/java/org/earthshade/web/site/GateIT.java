package org.earthshade.web.site;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class GateIT extends GateTest {}
