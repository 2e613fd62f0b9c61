package org.earthshade.transit;

/// The dip that a dark body on a circular orbit makes in a limb-darkened star, tabulated once so that a sample
/// of any exposure costs two look-ups.
public final class TransitShape {
    /// Steps across the floor, and again across the ingress, however short that is.
    private static final int STEPS = 24;

    private final double halfDurationDays;
    private final double floorDays;
    private final double[] dips = new double[2 * STEPS + 1];
    private final double[] integrals = new double[2 * STEPS + 1];

    /// @param durationDays from first to last contact
    /// @param periodDays infinite for a lone transit, whose path is taken to be straight
    public TransitShape(double radiusRatio, double impact, double durationDays, double periodDays, LimbDarkening limb) {
        if (!(radiusRatio > 0 && durationDays > 0 && impact >= 0 && impact < 1 + radiusRatio)) {
            throw new IllegalArgumentException(
                    "No transit has radius ratio %s, impact %s, %s d".formatted(radiusRatio, impact, durationDays));
        }
        halfDurationDays = durationDays / 2;
        double edgeAngle = Math.clamp(Math.PI * durationDays / periodDays, 1e-6, Math.PI / 2);
        double outerChord = chord(1 + radiusRatio, impact);
        double floorShare = Math.asin(Math.sin(edgeAngle) * chord(1 - radiusRatio, impact) / outerChord) / edgeAngle;
        floorDays = halfDurationDays * (floorShare > 0.05 ? floorShare : 0.5);
        for (int i = 0; i < dips.length; i++) {
            double along = outerChord * Math.sin(edgeAngle * knotDays(i) / halfDurationDays) / Math.sin(edgeAngle);
            dips[i] = limb.hiddenFraction(radiusRatio, Math.sqrt(along * along + impact * impact));
            if (i > 0) integrals[i] = integrals[i - 1] + (dips[i - 1] + dips[i]) / 2 * (knotDays(i) - knotDays(i - 1));
        }
    }

    /// The share of the light that is hidden at mid-transit.
    public double depth() {
        return dips[0];
    }

    public double durationDays() {
        return 2 * halfDurationDays;
    }

    /// The share of the light that is hidden, averaged over an exposure centred `offsetDays` from mid-transit.
    public double dip(double offsetDays, double exposureDays) {
        double half = Math.max(exposureDays / 2, 1e-6 * halfDurationDays);
        if (Math.abs(offsetDays) >= halfDurationDays + half) return 0;
        return (integral(offsetDays + half) - integral(offsetDays - half)) / (2 * half);
    }

    private double integral(double offsetDays) {
        double t = Math.min(Math.abs(offsetDays), halfDurationDays);
        double position =
                STEPS * (t < floorDays ? t / floorDays : 1 + (t - floorDays) / (halfDurationDays - floorDays));
        int i = Math.min((int) position, 2 * STEPS - 1);
        double meanDip = dips[i] + (position - i) * (dips[i + 1] - dips[i]) / 2;
        return Math.copySign(integrals[i] + meanDip * (t - knotDays(i)), offsetDays);
    }

    private double knotDays(int i) {
        return i <= STEPS ? floorDays * i / STEPS : floorDays + (halfDurationDays - floorDays) * (i - STEPS) / STEPS;
    }

    private static double chord(double radius, double impact) {
        return Math.sqrt(Math.max(0, radius * radius - impact * impact));
    }
}
