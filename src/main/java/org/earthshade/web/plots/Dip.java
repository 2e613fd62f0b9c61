package org.earthshade.web.plots;

import java.util.BitSet;
import org.earthshade.analysis.Candidate;
import org.earthshade.astro.Constants;
import org.earthshade.fit.TransitFit;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.TransitShape;
import org.jspecify.annotations.Nullable;

/// A candidate's transits, as the plots draw them.
///
/// @param shape null where nothing was fitted; the search's box stands in
record Dip(
        Ephemeris ephemeris,
        double durationDays,
        double depthPpm,
        @Nullable TransitShape shape) {

    /// @param otherPeriodDays to fold at instead of the candidate's own
    static Dip of(Candidate candidate, @Nullable Double otherPeriodDays) {
        Double period = otherPeriodDays != null ? otherPeriodDays : candidate.periodDays();
        TransitFit fit = candidate.fit();
        // The fit numbers its transits from its own epoch, and so must every plot.
        double epoch = fit == null ? candidate.epoch() : fit.epoch().value();
        Ephemeris ephemeris = period == null ? Ephemeris.lone(epoch) : new Ephemeris(epoch, period);
        double durationDays = candidate.durationHours() / Constants.HOURS_PER_DAY;
        if (fit == null) return new Dip(ephemeris, durationDays, candidate.depthPpm(), null);
        TransitShape shape = fit.shape();
        return new Dip(ephemeris, shape.durationDays(), fit.depthPpm().value(), shape);
    }

    /// Negative in transit.
    double modelPpm(double offsetDays, double exposureDays) {
        if (shape == null) return Math.abs(offsetDays) < durationDays / 2 ? -depthPpm : 0;
        return -Constants.PPM * shape.dip(offsetDays, exposureDays);
    }

    BitSet samplesInTransit(LightCurve curve) {
        var inside = new BitSet(curve.size());
        int last = ephemeris.cycle(curve.timeDays()[curve.size() - 1]);
        for (int cycle = ephemeris.cycle(curve.timeDays()[0]); cycle <= last; cycle++) {
            double middle = ephemeris.midTransitDays(cycle);
            inside.set(curve.indexAt(middle - durationDays / 2), curve.indexAt(middle + durationDays / 2));
        }
        return inside;
    }
}
