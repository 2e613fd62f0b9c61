package org.earthshade.submission;

/// The kinds of job. The last two study a finished search, on request.
public enum Work {
    SEARCH,
    SENSITIVITY,
    FALSE_ALARMS
}
