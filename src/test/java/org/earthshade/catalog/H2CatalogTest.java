package org.earthshade.catalog;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import org.earthshade.archive.nasa.MockNasa;

@QuarkusTest
@QuarkusTestResource(MockNasa.class)
class H2CatalogTest extends CatalogContract {}
