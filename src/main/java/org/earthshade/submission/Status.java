package org.earthshade.submission;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/// Where a job stands. One that was cancelled has `FAILED`.
public enum Status {
    QUEUED,
    RUNNING,
    DONE,
    FAILED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isFinished() {
        return this == DONE || this == FAILED;
    }
}
