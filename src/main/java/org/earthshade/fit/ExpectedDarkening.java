package org.earthshade.fit;

import org.earthshade.astro.Star;
import org.earthshade.transit.LimbDarkening;

/// A dwarf's limb darkening by temperature: the mean of the Kepler-band (Claret et al. 2012, A&A 546, A14; 2013,
/// A&A 552, A16) and TESS-band (Claret 2017, A&A 600, A30) coefficients at log g 4.5.
public final class ExpectedDarkening {
    /// The fit's prior on u1. It covers either band, which differ by about 0.15, and the atmosphere models' own error.
    public static final double U1_ERROR = 0.12;

    private static final double[] TEFF_K = {3500, 4000, 4500, 5500, 6500, 10_000};
    private static final double[] U1 = {0.31, 0.42, 0.60, 0.45, 0.34, 0.20};
    private static final double[] U2 = {0.37, 0.25, 0.10, 0.19, 0.23, 0.25};

    private ExpectedDarkening() {}

    public static LimbDarkening of(Star star) {
        if (star.teffK() == null) return LimbDarkening.SOLAR;
        int i = 0;
        while (i < TEFF_K.length - 2 && star.teffK() > TEFF_K[i + 1]) i++;
        double share = Math.clamp((star.teffK() - TEFF_K[i]) / (TEFF_K[i + 1] - TEFF_K[i]), 0, 1);
        return new LimbDarkening(U1[i] + share * (U1[i + 1] - U1[i]), U2[i] + share * (U2[i + 1] - U2[i]));
    }

    /// With u1 moved by some of its errors, as far as keeps the limb darker than the centre and no darker than black.
    static LimbDarkening shifted(LimbDarkening limb, double errors) {
        return new LimbDarkening(Math.clamp(limb.u1() + errors * U1_ERROR, 0, 1 - limb.u2()), limb.u2());
    }
}
