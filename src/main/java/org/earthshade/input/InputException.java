package org.earthshade.input;

/// Something is wrong with what a user gave. The message is shown to them as it is, so it names the cause and the fix.
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
