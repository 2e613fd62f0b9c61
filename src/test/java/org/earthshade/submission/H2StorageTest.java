package org.earthshade.submission;

import io.quarkus.test.junit.QuarkusTest;

@QuarkusTest
class H2StorageTest extends StorageContract {
    @Override
    String database() {
        return "H2";
    }
}
