package org.earthshade.archive.mast;

import org.jspecify.annotations.Nullable;

/// The archive failed, through no fault of the user's. The message is fit to show them.
public final class MastException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MastException(String message) {
        this(message, null);
    }

    MastException(String message, @Nullable Throwable cause) {
        super(message + " Try again later, or download the files yourself and upload them.", cause);
    }
}
