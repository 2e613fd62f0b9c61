package org.earthshade.web.performance;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class PerformancePageIT extends PerformancePageTest {}
