package org.earthshade.vetting;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/// What a signal most probably is. Flux alone never confirms a planet.
public enum Verdict {
    PLANET_CANDIDATE,
    ECLIPSING_BINARY,
    FALSE_ALARM;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
