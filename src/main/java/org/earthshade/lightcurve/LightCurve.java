package org.earthshade.lightcurve;

import java.util.Arrays;
import java.util.List;

/// A star's brightness over time. The arrays are shared, not copied: nobody writes to them once they are here.
///
/// @param timeDays strictly increasing; a full Julian date where the file's offset is known
/// @param flux finite, and 1 at the normal level of its segment
/// @param segments consecutive runs that cover every sample
public record LightCurve(double[] timeDays, double[] flux, List<Segment> segments) {

    /// Samples `from` (inclusive) to `to` (exclusive) of one quarter, sector or file: one level, cadence and noise.
    ///
    /// @param cadenceDays the usual step between samples, taken to be the exposure too
    public record Segment(int from, int to, double cadenceDays) {}

    public LightCurve {
        if (timeDays.length != flux.length) throw new IllegalArgumentException("time and flux differ in length");
        segments = List.copyOf(segments);
    }

    /// A curve of one segment.
    public static LightCurve of(double[] timeDays, double[] flux, double cadenceDays) {
        return new LightCurve(timeDays, flux, List.of(new Segment(0, timeDays.length, cadenceDays)));
    }

    public int size() {
        return timeDays.length;
    }

    public double spanDays() {
        return timeDays[size() - 1] - timeDays[0];
    }

    public LightCurve withFlux(double[] otherFlux) {
        return new LightCurve(timeDays, otherFlux, segments);
    }

    /// The first sample at or after `time`, or `size()` if there is none.
    public int indexAt(double time) {
        int found = Arrays.binarySearch(timeDays, time);
        return found >= 0 ? found : -found - 1;
    }
}
