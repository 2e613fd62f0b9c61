package org.earthshade.web.browser;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class BrowserIT extends BrowserTest {}
