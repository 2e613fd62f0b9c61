package org.earthshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.earthshade.PublicData;
import org.earthshade.archive.nasa.MockNasa;
import org.earthshade.table.Resaving;
import org.earthshade.web.Uploads;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/// The native executable's commands, against the same commands on this JVM.
class ExecutableIT {
    private static final String CURVE = new String(Uploads.PLANET, StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    private record Run(int status, String out) {}

    @ParameterizedTest
    @EnumSource
    void readsEveryFormatAlike(Resaving way) throws Exception {
        Path file = Files.write(folder.resolve("étoile"), way.save(CURVE));
        assertThat(sameJson("search", "--json", "--star-radius=1", "--star-mass=1", file.toString()))
                .contains("planet-candidate");
    }

    @Test
    void readsThePublicFilesAlike() throws Exception {
        try (var stars = Files.list(PublicData.path("lightcurves/formats").toAbsolutePath())) {
            var command = Stream.concat(Stream.of("search", "--json", "--each"), stars.map(Path::toString));
            assertThat(sameJson(command.toArray(String[]::new))).contains("planet-candidate", "\"error\"");
        }
    }

    @Test
    void scoresAlike() throws Exception {
        Path table = Files.writeString(folder.resolve("planets.csv"), MockNasa.planets(20));
        assertThat(sameJson("score", "--json", table.toString())).contains("Mock-20 b");
        String[] planet = {"score", "--radius=1.1", "--flux=0.7", "--star-teff=3050"};
        assertThat(executable(planet)).isEqualTo(jvm(planet));
    }

    @Test
    void printsTheSameHelp() throws Exception {
        for (String command : Commands.of(new Main()).getSubcommands().keySet()) {
            assertThat(executable(command, "--help")).isEqualTo(jvm(command, "--help"));
        }
    }

    @Test
    void surveysWhatItSimulatesAndResumes() throws Exception {
        Path stars = folder.resolve("stars");
        assertThat(executable("simulate", "--pairs=2", stars.toString()).status).isZero();
        try (var files = Files.list(stars.resolve("curves"))) {
            Files.write(folder.resolve("list"), files.map(Path::toString).toList());
        }
        for (int run = 0; run < 2; run++) {
            assertThat(executable("search", "--list=list", "--survey=survey").status)
                    .isZero();
            assertThat(Files.readAllLines(folder.resolve("survey/ranked.csv"))).hasSizeGreaterThan(4);
        }
    }

    @Test
    void keepsACatalog() throws Exception {
        var archive = new MockNasa();
        archive.start();
        try {
            assertThat(executable("catalog", "sync", "--archive-url", archive.url()).status)
                    .isZero();
        } finally {
            archive.stop();
        }
        Files.writeString(folder.resolve("mine.csv"), "name,radius,flux,star_teff\nMine b,1.1,0.8,4000\n");
        assertThat(executable("catalog", "import", "mine.csv").status).isZero();
        assertThat(executable("catalog", "list").out).contains("mine", "20");
    }

    /// The two compilers' sines and logarithms may differ in the last bit.
    private String sameJson(String... arguments) throws Exception {
        Run actual = executable(arguments);
        Run expected = jvm(arguments);
        assertThat(parse(actual.out))
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*timingsMs.*")
                .withEqualsForType((a, b) -> Math.abs(a - b) <= 1e-4 * Math.abs(b) + 1e-9, Double.class)
                .isEqualTo(parse(expected.out));
        assertThat(actual.status).isEqualTo(expected.status);
        return actual.out;
    }

    private static List<Object> parse(String lines) throws IOException {
        return new ObjectMapper().readerFor(Object.class).readValues(lines).readAll();
    }

    private Run executable(String... arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(System.getProperty("native.image.path")));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out);
    }

    private static Run jvm(String... arguments) {
        var out = new StringWriter();
        int status = Commands.of(new Main()).setOut(new PrintWriter(out, true)).execute(arguments);
        return new Run(status, out.toString());
    }
}
