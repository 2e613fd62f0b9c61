package org.earthshade.habitability.reading;

import org.earthshade.habitability.Quantity;

/// What a radius or mass with no stated unit is in.
public enum SizeUnits {
    EARTH,
    JUPITER;

    Unit unitOf(Quantity quantity) {
        if (this == JUPITER && quantity == Quantity.RADIUS) return Unit.JUPITER_RADII;
        return this == JUPITER && quantity == Quantity.MASS ? Unit.JUPITER_MASSES : Unit.OWN;
    }
}
