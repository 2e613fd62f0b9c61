package org.earthshade.web.analysis;

import java.util.Arrays;
import java.util.List;
import org.earthshade.analysis.Example;
import org.earthshade.input.InputException;
import org.earthshade.submission.Source;
import org.earthshade.submission.Source.Upload;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/// What to search: files, or the key of a simulated example.
public record UploadForm(
        @RestForm @Nullable List<FileUpload> files,
        @RestForm @Nullable String example) {

    /// A browser sends one nameless part when no file is chosen.
    List<Upload> uploads() {
        return (files == null ? List.<FileUpload>of() : files)
                .stream()
                        .filter(file ->
                                file.fileName() != null && !file.fileName().isBlank())
                        .map(file -> new Upload(file.fileName(), file.uploadedFile()))
                        .toList();
    }

    Source source() {
        Example simulated = Typed.choice("The example", example, Example.values());
        if (simulated == null) return new Source.Uploaded(uploads());
        if (!uploads().isEmpty()) throw new InputException("Send either files or an example, not both.");
        return new Source.Simulated(simulated);
    }

    record ExampleView(String key, String title, String description) {
        static List<ExampleView> all() {
            return Arrays.stream(Example.values())
                    .map(example -> new ExampleView(Typed.key(example), example.title(), example.description()))
                    .toList();
        }
    }
}
