package org.earthshade.archive.mast;

import java.util.List;
import org.earthshade.astro.Star;
import org.earthshade.input.InputException;
import org.earthshade.table.Limits;

/// The files that a user chose for one star.
///
/// @param star from the TESS Input Catalog
public record MastSelection(String name, List<Product> products, Star star) {
    private static final long MEGABYTE = 1_000_000;

    public MastSelection {
        products = List.copyOf(products);
        if (products.isEmpty()) throw new InputException("Choose at least one sector, quarter or campaign.");
        long bytes = products.stream()
                .mapToLong(product -> product.bytes() == null ? 0 : product.bytes())
                .sum();
        if (bytes > Limits.UNPACKED_BYTES) {
            throw new InputException("These files come to %d MB, and the limit is %d MB. Choose fewer."
                    .formatted(bytes / MEGABYTE, Limits.UNPACKED_BYTES / MEGABYTE));
        }
    }
}
