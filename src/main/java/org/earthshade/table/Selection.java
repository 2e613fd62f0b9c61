package org.earthshade.table;

import java.util.function.Predicate;

/// Which columns of a long table are worth their memory. The others may read as missing below the preview.
@FunctionalInterface
public interface Selection {
    Selection ALL = _ -> _ -> true;

    /// @param outline the table's columns and keywords, without any row
    Predicate<Column> wanted(Table outline);
}
