package org.earthshade.web.planet;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class PlanetSiteIT extends PlanetSiteTest {}
