package org.earthshade.web.fetch;

import java.util.List;
import org.earthshade.archive.mast.Holdings;
import org.earthshade.archive.mast.Mast;
import org.earthshade.archive.mast.Product;
import org.earthshade.submission.Source;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/// A star's name and some of its files, by the names that its lookup gave them.
public record Choice(
        @RestForm @Nullable String name, @RestForm("file") List<String> files) {

    /// For a page, where an empty choice is a slip.
    Source exactly(Mast mast) {
        return new Source.Archive(mast.find(name).select(files));
    }

    /// For a script, where an empty choice means the usual files.
    Source orSuggested(Mast mast) {
        if (!files.isEmpty()) return exactly(mast);
        Holdings holdings = mast.find(name);
        return new Source.Archive(
                holdings.select(holdings.suggested().stream().map(Product::file).toList()));
    }
}
