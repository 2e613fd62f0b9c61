package org.earthshade.web.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.earthshade.web.Uploads;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Runs the examples in docs/api.md as they are printed there.
@QuarkusTest
class ManualTest {
    @Test
    void theCurlExamplesWork(@TempDir Path folder) throws Exception {
        assertThat(run(folder, "sh", "bash", "-euo", "pipefail", "-c")).contains("planet-candidate", "\"publication\"");
        assertThat(folder.resolve("candidates.csv")).content().contains("radiusEarths");
    }

    @Test
    void thePythonExampleWorks(@TempDir Path folder) throws Exception {
        assertThat(run(folder, "python", "python3", "-c")).containsPattern("planet-candidate 3\\.2[01]");
    }

    private static String run(Path folder, String language, String... interpreter)
            throws IOException, InterruptedException {
        String script = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/api.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining())
                .replace("127.0.0.1:8080", "127.0.0.1:" + RestAssured.port);
        Files.write(folder.resolve("star.csv"), Uploads.PLANET);
        Path output = folder.resolve("output.txt");
        var command = new ProcessBuilder(interpreter)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        command.command().add(script);
        command.environment().put("no_proxy", "127.0.0.1");
        Process process = command.start();
        boolean ended = process.waitFor(2, TimeUnit.MINUTES);
        process.destroy();
        assertThat(ended && process.exitValue() == 0)
                .as(Files.readString(output))
                .isTrue();
        return Files.readString(output);
    }
}
