package org.earthshade.web.analysis;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class StrangerIT extends StrangerTest {}
