package org.earthshade.web.analysis;

import org.earthshade.lightcurve.FluxUnit;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.lightcurve.TimeUnit;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/// How to read the files, for when they do not say. What is left out is worked out.
public record ReadForm(
        @RestForm @Nullable String timeColumn,
        @RestForm @Nullable String fluxColumn,
        @RestForm @Nullable String fluxUnit,
        @RestForm @Nullable String timeUnit,
        @RestForm @Nullable String timeOffset,
        @RestForm @Nullable String timeSystem,
        @RestForm @Nullable String filter,
        @RestForm @Nullable String targetFluxShare,
        @RestForm boolean sameStar) {

    ReadOptions options() {
        return new ReadOptions(
                timeColumn,
                fluxColumn,
                Typed.choice("The flux unit", fluxUnit, FluxUnit.values()),
                Typed.choice("The time unit", timeUnit, TimeUnit.values()),
                Typed.number("The time offset", timeOffset),
                timeSystem,
                filter,
                Typed.number("The star's share of the light", targetFluxShare),
                sameStar);
    }
}
