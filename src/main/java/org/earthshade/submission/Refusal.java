package org.earthshade.submission;

/// A well-formed request that cannot be granted. The message is for the user.
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Reason {
        NOT_FOUND,
        NOT_OWNER,
        WRONG_STATE,
        QUEUE_FULL
    }

    private final Reason reason;

    Refusal(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    static Refusal notFound() {
        return new Refusal(
                Reason.NOT_FOUND,
                "No search has this address. The link may be incomplete, or its owner may have withdrawn or deleted it.");
    }

    static Refusal wrongState(String message) {
        return new Refusal(Reason.WRONG_STATE, message);
    }

    public Reason reason() {
        return reason;
    }
}
