package org.earthshade.transit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransitShapeTest {
    private static final LimbDarkening LIMB = LimbDarkening.SOLAR;

    /// Centre, the contact points, ingress, and bodies as large as the star and larger.
    @ParameterizedTest
    @CsvSource({"0.1,0", "0.1,0.1", "0.1,0.5", "0.1,0.9", "0.1,1", "0.1,1.07", "0.01,0.7", "0.7,0.4", "1,0.5", "1.3,0.2"
    })
    void hidesWhatAPlainSumOverTheDiscHides(double ratio, double separation) {
        int steps = 1500;
        double hidden = 0;
        for (int i = 0; i < steps; i++) {
            for (int j = 0; j < steps; j++) {
                double radius = ratio * (i + 0.5) / steps;
                double cosine = Math.cos(Math.PI * (j + 0.5) / steps);
                double r2 = radius * radius + separation * separation + 2 * radius * separation * cosine;
                if (r2 < 1) hidden += LIMB.intensity(Math.sqrt(1 - r2)) * radius;
            }
        }
        hidden *= 2 * ratio / steps / steps / (1 - LIMB.u1() / 3 - LIMB.u2() / 6);
        assertEquals(hidden, LIMB.hiddenFraction(ratio, separation), 1e-4 * ratio * ratio);
    }

    @Test
    void aUniformStarLosesTheAreaRatio() {
        assertEquals(0.01, new TransitShape(0.1, 0.3, 0.1, 3, new LimbDarkening(0, 0)).depth(), 1e-12);
    }

    @ParameterizedTest
    @CsvSource({"0.1,0.3", "0.02,0.8", "0.15,1.05"})
    void anExposureIsTheMeanOfItsInstants(double ratio, double impact) {
        var shape = new TransitShape(ratio, impact, 0.1, Double.POSITIVE_INFINITY, LIMB);
        double speed = Math.sqrt(Math.pow(1 + ratio, 2) - impact * impact) / 0.05;
        for (double offset = -0.07; offset < 0.07; offset += 0.003) {
            double mean = 0;
            for (int i = 0; i < 400; i++) {
                double time = offset + 0.02 * ((i + 0.5) / 400 - 0.5);
                mean += LIMB.hiddenFraction(ratio, Math.hypot(speed * time, impact)) / 400;
            }
            assertEquals(mean, shape.dip(offset, 0.02), 1e-3 * shape.depth());
        }
    }

    @Test
    void earthCrossesTheSunInThirteenHours() {
        assertEquals(13.0, 24 * Orbits.centralDurationDays(365.25, 1), 0.05);
    }
}
