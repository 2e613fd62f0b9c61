package org.earthshade.submission;

import java.nio.file.Path;
import java.util.List;
import org.earthshade.analysis.Example;
import org.earthshade.archive.mast.MastSelection;

/// Where one star's light curve comes from.
public sealed interface Source {
    record Uploaded(List<Upload> files) implements Source {}

    record Simulated(Example example) implements Source {}

    record Archive(MastSelection selection) implements Source {}

    /// @param name as the user's machine gave it, and not to be trusted
    record Upload(String name, Path content) {
        public Upload {
            name = Text.shortened(name.replaceFirst("(?s)^.*[/\\\\]", ""));
        }
    }
}
