package org.earthshade.cli.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.astro.Star;
import org.earthshade.cli.survey.Survey.Outcome;
import org.earthshade.lightcurve.ReadOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurveyTest {
    private static final Shard WHOLE = new Shard(0, 1);
    private static final PrintWriter SILENT = new PrintWriter(Writer.nullWriter());

    @TempDir
    Path folder;

    private final List<String> searched = new CopyOnWriteArrayList<>();

    @Test
    void aJournalCutAtAnyByteResumesToTheSameFile() throws Exception {
        List<String> stars = List.of("α Cen", "b");
        run(WHOLE, stars);
        Path journal = folder.resolve("shard-0.jsonl");
        byte[] whole = Files.readAllBytes(journal);
        int kept = 0;
        for (int length = 0; length <= whole.length; length++) {
            if (length > 0 && whole[length - 1] == '\n') kept++;
            Files.write(journal, Arrays.copyOf(whole, length));
            run(WHOLE, stars);
            assertThat(searched).isEqualTo(stars.subList(kept, 2));
            assertThat(journal).hasBinaryContent(whole);
        }
    }

    @Test
    void damagedLinesAndFailuresAreSearchedAgain() throws Exception {
        Files.writeString(
                folder.resolve("shard-0.jsonl"),
                "\0\0\0\n{\"source\":\"a\"}\nnull\n{\"source\":\"b\",\"error\":\"No disk\"}\n" + quiet("c", 0.1)
                        + "\n");
        run(WHOLE, List.of("a", "b", "c"));
        assertThat(searched).containsExactly("a", "b");
        assertThat(column("error")).containsExactly("", "", "");
    }

    @Test
    void shardsCoverTheListOnceAndTheLastWritesTheTable() throws Exception {
        List<String> stars = List.of("a", "b", "a", "c", "d");
        List<String> all = new ArrayList<>();
        for (int index : new int[] {5, 2, 0, 4, 3, 1}) {
            assertThat(folder.resolve("ranked.csv")).doesNotExist();
            assertThat(run(new Shard(index, 6), stars)).isTrue();
            all.addAll(searched);
        }
        assertThat(all).containsExactlyInAnyOrder("a", "b", "c", "d");
        assertThat(column("source")).containsExactly("a", "b", "c", "d");
    }

    @Test
    void aLongerListIsRankedOnlyWhenEveryShardHasSeenIt() throws Exception {
        for (int index = 0; index < 2; index++) run(new Shard(index, 2), List.of("a", "b"));
        run(new Shard(0, 2), List.of("a", "b", "c", "d"));
        assertThat(column("source")).hasSize(2);
        run(new Shard(1, 2), List.of("a", "b", "c", "d"));
        assertThat(searched).containsExactly("d");
        assertThat(column("source")).hasSize(4);
    }

    @Test
    void otherSettingsAndASecondWriterAreRefused() throws Exception {
        run(WHOLE, List.of("a"));
        var narrower = new AnalysisOptions(1.0, null, 10, Star.UNKNOWN, List.of());
        var other = new Survey(folder, new Shard(0, 2), narrower, ReadOptions.AUTO, SILENT, SILENT);
        assertThatThrownBy(() -> other.run(List.of("b"), 1, this::search))
                .hasMessageContaining("shards and searchOptions");
        try (var held = new Journal(folder.resolve("shard-0.jsonl"))) {
            held.resume();
            assertThatThrownBy(() -> run(WHOLE, List.of("b"))).hasMessageContaining("Another search");
        }
        assertThat(searched).isEmpty();
    }

    @Test
    void aShardFailsOnlyIfAllItsStarsDo() throws Exception {
        assertThat(run(WHOLE, List.of("bad"))).isFalse();
        assertThat(run(WHOLE, List.of("bad", "a"))).isTrue();
    }

    @Test
    void theTableRanksByPlanetThenTransitProbabilityAndKeepsTextAsText() throws Exception {
        String signals = """
                {"source":"two","transitProbability":0.9,"candidates":[\
                {"verdict":"planet-candidate","planetProbability":0.7,"planet":{"leagueProbability":0.6}},\
                {"verdict":"planet-candidate","planetProbability":0.8,"epoch":-1.5,"planet":{"leagueProbability":0}}]}
                {"source":"binary","transitProbability":1,"candidates":[\
                {"verdict":"eclipsing-binary","planetProbability":1e-8}]}
                """;
        Files.writeString(folder.resolve("shard-0.jsonl"), signals + quiet("=1+1", 0.2) + "\n");
        run(WHOLE, List.of("bad", "z,z"));
        assertThat(column("source")).containsExactly("two", "binary", "z,z", "'=1+1", "bad");
        assertThat(column("planetProbability")).containsExactly("0.8", "0.00000001", "", "", "");
        assertThat(column("planetCandidates")).containsExactly("2", "0", "0", "0", "");
        assertThat(column("highestLeagueProbability")).startsWith("0.6", "");
        assertThat(column("epoch")).startsWith("-1.5");
    }

    @Test
    void progressIsSparseAndItsEstimateIgnoresEarlierRuns() {
        var nanos = new AtomicLong();
        List<String> lines = new ArrayList<>();
        var tally = new Tally(2000, 998, nanos::get, lines::add);
        for (int star = 0; star < 3; star++) {
            nanos.addAndGet(Duration.ofSeconds(4).toNanos());
            tally.count(star == 0);
        }
        assertThat(lines)
                .containsExactly(
                        "998 of 2,000 stars done, 0 failed.",
                        "1,000 of 2,000 stars done, 1 failed; about 1:06:40 left.");
    }

    private boolean run(Shard shard, List<String> stars) throws InterruptedException {
        searched.clear();
        return new Survey(folder, shard, AnalysisOptions.DEFAULTS, ReadOptions.AUTO, SILENT, SILENT)
                .run(stars, 1, this::search);
    }

    private Outcome search(String star) {
        searched.add(star);
        return star.equals("bad")
                ? new Outcome("{\"source\":\"bad\",\"error\":\"Empty\"}", "Empty")
                : new Outcome(quiet(star, 0.5), null);
    }

    private static String quiet(String star, double transitProbability) {
        return "{\"source\":\"" + star + "\",\"transitProbability\":" + transitProbability + "}";
    }

    private List<String> column(String heading) throws IOException {
        try (CsvReader<NamedCsvRecord> table = CsvReader.builder().ofNamedCsvRecord(folder.resolve("ranked.csv"))) {
            return table.stream().map(row -> row.getField(heading)).toList();
        }
    }
}
