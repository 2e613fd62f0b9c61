package org.earthshade.transit;

import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.GaussIntegratorFactory;

/// A star whose brightness falls toward the limb as 1 − u1(1 − μ) − u2(1 − μ)².
public record LimbDarkening(double u1, double u2) {
    /// About the Sun's, in the Kepler and TESS bands.
    public static final LimbDarkening SOLAR = new LimbDarkening(0.40, 0.25);

    private static final GaussIntegrator RULE = new GaussIntegratorFactory().legendre(10, 0, 1);

    /// The share of the light that a dark disc hides; both lengths are in stellar radii.
    ///
    /// Mandel & Agol 2002 (ApJ 580, L171), eq. 2, integrated by parts. Quadrature replaces their elliptic
    /// integrals and their eleven cases, and is good to 1e-4 of the depth.
    public double hiddenFraction(double radiusRatio, double separation) {
        if (separation >= 1 + radiusRatio) return 0;
        double outerMu = mu(separation + radiusRatio);
        double innerMu = mu(Math.abs(separation - radiusRatio));
        double hidden = intensity(outerMu) * overlap(1, radiusRatio, separation)
                + weightedOverlap(outerMu, innerMu, radiusRatio, separation);
        if (separation < radiusRatio) hidden += weightedOverlap(innerMu, 1, radiusRatio, separation);
        return hidden / (Math.PI * (1 - u1 / 3 - u2 / 6));
    }

    public double intensity(double mu) {
        return 1 - (1 - mu) * (u1 + u2 * (1 - mu));
    }

    private double weightedOverlap(double fromMu, double toMu, double radiusRatio, double separation) {
        double sum = 0;
        for (int i = 0; i < RULE.getNumberOfPoints(); i++) {
            double mu = fromMu + (toMu - fromMu) * RULE.getPoint(i);
            double slope = u1 + 2 * u2 * (1 - mu);
            sum += RULE.getWeight(i) * slope * overlap(Math.sqrt(1 - mu * mu), radiusRatio, separation);
        }
        return sum * (toMu - fromMu);
    }

    private static double mu(double radius) {
        return radius >= 1 ? 0 : Math.sqrt(1 - radius * radius);
    }

    /// The area that two discs share: their eq. 1.
    private static double overlap(double r, double p, double z) {
        if (z >= r + p) return 0;
        if (z <= Math.abs(r - p)) return Math.PI * Math.min(r, p) * Math.min(r, p);
        double chord = Math.sqrt((r + p + z) * (r + p - z) * (z + r - p) * (z - r + p));
        return p * p * Math.atan2(chord, p * p + z * z - r * r)
                + r * r * Math.atan2(chord, r * r + z * z - p * p)
                - chord / 2;
    }
}
