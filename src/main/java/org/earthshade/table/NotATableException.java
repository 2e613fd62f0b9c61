package org.earthshade.table;

import org.earthshade.input.InputException;

/// The file is of another kind altogether, such as a picture. Unlike a damaged table, it can be passed over when it
/// merely lies beside the files that matter.
public final class NotATableException extends InputException {
    private static final long serialVersionUID = 1;

    public NotATableException(String message) {
        super(message);
    }
}
