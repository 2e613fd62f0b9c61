package org.earthshade.analysis;

import org.jspecify.annotations.Nullable;

/// Which planets would have been found in one star's light curve, by injecting them and searching again.
///
/// @param radiiEarths for each depth; null if the star's radius is unknown
/// @param recovered the share of trials found, by depth and then by period
/// @param zoneInnerDays with `zoneOuterDays`, the optimistic habitable zone; null if the star is not known well enough
public record SensitivityMap(
        double[] periodsDays,
        double[] depthsPpm,
        double @Nullable [] radiiEarths,
        double[][] recovered,
        int trialsPerCell,
        @Nullable Double zoneInnerDays,
        @Nullable Double zoneOuterDays,
        String summary) {}
