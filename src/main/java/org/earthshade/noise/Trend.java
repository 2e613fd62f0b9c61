package org.earthshade.noise;

import java.util.Arrays;
import java.util.List;
import org.earthshade.lightcurve.LightCurve;

/// The star's own variation, predicted across the windows that the noise model left out.
///
/// @param level for each sample, the flux that the star would have shown without white noise or transits
/// @param sound false for the samples of flares, spikes and jumps
public record Trend(LightCurve curve, double[] level, boolean[] sound) {
    /// Dividing by less than this would turn noise into spikes.
    private static final double LEAST_LEVEL = 0.05;

    public double cleanedFlux(int sample) {
        return 1 + (curve.flux()[sample] - level[sample]) / Math.max(level[sample], LEAST_LEVEL);
    }

    public double[] cleanedFlux() {
        double[] flux = new double[level.length];
        Arrays.setAll(flux, this::cleanedFlux);
        return flux;
    }

    /// Whether a sample is free of artifacts and of the other signals' windows.
    public boolean isClear(int sample, List<Window> others) {
        if (!sound[sample]) return false;
        for (Window window : others) {
            if (window.contains(curve.timeDays()[sample])) return false;
        }
        return true;
    }
}
