package org.earthshade.habitability;

/// Typical radius for a mass and the reverse, in Earth units. NaN where a relation has no answer: giants of very
/// different masses share one radius.
public enum MassRadius {
    /// Chen & Kipping 2017 (ApJ 834, 17), as the NASA Exoplanet Archive applies it.
    CHEN_KIPPING {
        @Override
        public double radiusEarths(double massEarths) {
            if (massEarths < 2.04) return 1.008 * Math.pow(massEarths, 0.279);
            if (massEarths < 132) return 0.808 * Math.pow(massEarths, 0.589);
            return massEarths < 26_600 ? 17.78 * Math.pow(massEarths, -0.044) : Double.NaN;
        }

        @Override
        public double massEarths(double radiusEarths) {
            if (radiusEarths < LARGEST_ROCKY_RADIUS) return Math.pow(radiusEarths / 1.008, 1 / 0.279);
            return radiusEarths < SMALLEST_GIANT_RADIUS ? Math.pow(radiusEarths / 0.808, 1 / 0.589) : Double.NaN;
        }
    },

    /// Saha et al. 2018, eq. 4.
    PAPER {
        @Override
        public double radiusEarths(double massEarths) {
            if (massEarths <= 1) return Math.pow(massEarths, 0.3);
            return massEarths < 200 ? Math.sqrt(massEarths) : 22.6 * Math.pow(massEarths, -0.0886);
        }

        @Override
        public double massEarths(double radiusEarths) {
            if (radiusEarths <= 1) return Math.pow(radiusEarths, 1 / 0.3);
            return radiusEarths < SMALLEST_GIANT_RADIUS ? radiusEarths * radiusEarths : Double.NaN;
        }
    };

    static final double SMALLEST_GIANT_RADIUS = 11.1;
    private static final double LARGEST_ROCKY_RADIUS = 1.23;

    public abstract double radiusEarths(double massEarths);

    public abstract double massEarths(double radiusEarths);

    /// How far real planets scatter in radius about the relation, after Chen & Kipping.
    static double radiusScatterDex(double radiusEarths) {
        return radiusEarths < LARGEST_ROCKY_RADIUS ? 0.04 : 0.146;
    }

    /// The same scatter seen along the mass axis.
    static double massScatterDex(double radiusEarths) {
        return radiusScatterDex(radiusEarths) / (radiusEarths < LARGEST_ROCKY_RADIUS ? 0.279 : 0.589);
    }
}
