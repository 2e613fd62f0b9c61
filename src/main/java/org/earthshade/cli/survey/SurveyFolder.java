package org.earthshade.cli.survey;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Version;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.model.Models;
import org.earthshade.vetting.CandidateNetwork;

/// The files of one survey: its settings, a journal and an end mark for each shard, and the ranked table.
record SurveyFolder(Path path) {
    private static final String SETTINGS = "survey.json";
    private static final String FINISHED = ".finished";
    private static final ObjectMapper JSON = new ObjectMapper();

    /// What all runs in one folder must share for their stars to be ranked together.
    @RegisterForReflection(registerFullHierarchy = true)
    record Settings(String version, String model, int shards, AnalysisOptions searchOptions, ReadOptions readOptions) {
        static Settings of(int shards, AnalysisOptions search, ReadOptions read) {
            return new Settings(
                    Version.CURRENT, Models.card(CandidateNetwork.NAME).onnxSha256(), shards, search, read);
        }
    }

    /// Starts a survey here, or checks that the one here has the same settings.
    void join(Settings settings) throws IOException {
        Path file = Files.createDirectories(path).resolve(SETTINGS);
        String wanted = JSON.writerWithDefaultPrettyPrinter().writeValueAsString(settings);
        if (Files.notExists(file)) Files.move(Files.writeString(draft(), wanted), file, ATOMIC_MOVE);
        JsonNode stored = JSON.readTree(file.toFile());
        List<String> changed = JSON.readTree(wanted)
                .propertyStream()
                .filter(setting -> !setting.getValue().equals(stored.get(setting.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        if (!changed.isEmpty()) {
            throw new InputException("This search differs from the survey in " + path + " in its "
                    + String.join(" and ", changed) + ". Repeat the settings in " + file + ", or use a new folder.");
        }
    }

    Journal start(Shard shard) throws IOException {
        Files.deleteIfExists(path.resolve(shard.fileName(FINISHED)));
        return new Journal(path.resolve(shard.fileName(Journal.EXTENSION)));
    }

    /// Returns how many other shards have yet to finish. The marks spare each shard from reading every journal.
    int finish(Shard shard) throws IOException {
        Files.writeString(path.resolve(shard.fileName(FINISHED)), "");
        return shard.count() - files(FINISHED).size();
    }

    RankedTable rank() throws IOException {
        var table = new RankedTable();
        for (Path journal : files(Journal.EXTENSION)) table.add(journal);
        return table;
    }

    /// The table appears whole or not at all.
    Path publish(RankedTable table) throws IOException {
        Path draft = draft();
        table.write(Files.newBufferedWriter(draft));
        return Files.move(draft, path.resolve("ranked.csv"), ATOMIC_MOVE);
    }

    private List<Path> files(String extension) throws IOException {
        try (Stream<Path> all = Files.list(path)) {
            return all.filter(file -> file.toString().endsWith(extension))
                    .sorted()
                    .toList();
        }
    }

    /// Not a temporary file, which only its owner could read.
    private Path draft() {
        return path.resolve("." + UUID.randomUUID() + ".draft");
    }
}
