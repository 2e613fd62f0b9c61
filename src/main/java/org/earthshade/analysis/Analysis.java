package org.earthshade.analysis;

import org.earthshade.lightcurve.LightCurve;

/// A report with the series behind it, for plots and downloads.
///
/// @param curve as searched, after any masking
/// @param cleanedFlux for each sample, the flux with the star's own variation divided out and the transits kept
public record Analysis(Report report, LightCurve curve, double[] cleanedFlux, Periodogram periodogram) {

    /// The first search's best signal-to-noise ratio against period, in increasing period.
    public record Periodogram(double[] periodDays, float[] snr) {}
}
