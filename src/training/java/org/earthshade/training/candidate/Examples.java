package org.earthshade.training.candidate;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.analysis.Progress;
import org.earthshade.analysis.Screening;
import org.earthshade.astro.Cores;
import org.earthshade.vetting.Features;
import org.earthshade.vetting.Verdict;
import org.jspecify.annotations.Nullable;

/// Runs the pipeline over scenes and keeps the labelled signals. They are saved batch by batch, so a run resumes.
final class Examples {
    static final int SCENES_PER_BATCH = 500;

    /// @param fold of the real star behind it, or −1
    record Example(float[] features, Verdict label, int scene, int fold) {}

    private Examples() {}

    static List<Example> gather(Scenes scenes, int batches, Path folder, Cores cores) throws IOException {
        Files.createDirectories(folder);
        var examples = new ArrayList<Example>();
        for (int batch = 0; batch < batches; batch++) {
            Path file = folder.resolve("batch-%03d.bin".formatted(batch));
            if (!Files.exists(file)) {
                var indices = IntStream.range(batch * SCENES_PER_BATCH, (batch + 1) * SCENES_PER_BATCH)
                        .boxed()
                        .toList();
                write(
                        cores.map(indices, index -> of(scenes.get(index), index)).stream()
                                .flatMap(List::stream)
                                .toList(),
                        file);
                System.err.printf(
                        "Searched %d of %d light curves%n", (batch + 1) * SCENES_PER_BATCH, batches * SCENES_PER_BATCH);
            }
            examples.addAll(read(file));
        }
        return examples;
    }

    static List<Example> of(Scene scene, int index) {
        var signals = Screening.of(scene.curve(), scene.star(), scene.options(), Cores.ONE, Progress.NONE)
                .signals();
        List<@Nullable Verdict> labels = scene.labels(signals);
        var examples = new ArrayList<Example>();
        for (int i = 0; i < signals.size(); i++) {
            if (labels.get(i) instanceof Verdict label) {
                examples.add(new Example(Features.of(signals.get(i)), label, index, scene.fold()));
            }
        }
        return examples;
    }

    private static void write(List<Example> examples, Path file) throws IOException {
        Path part = file.resolveSibling(file.getFileName() + ".part");
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(part)))) {
            out.writeInt(examples.size());
            for (Example example : examples) {
                for (float value : example.features) out.writeFloat(value);
                out.writeByte(example.label.ordinal());
                out.writeInt(example.scene);
                out.writeByte(example.fold);
            }
        }
        Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static List<Example> read(Path file) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            var examples = new ArrayList<Example>();
            for (int left = in.readInt(); left > 0; left--) {
                float[] features = new float[Features.NAMES.size()];
                for (int i = 0; i < features.length; i++) features[i] = in.readFloat();
                examples.add(new Example(features, Verdict.values()[in.readByte()], in.readInt(), in.readByte()));
            }
            return examples;
        }
    }
}
