package org.earthshade.habitability.reading;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.earthshade.habitability.Listing;
import org.earthshade.habitability.Origin;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Value;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// Reads one row's quantities, and tells what a catalog measured from what it worked out.
final class RowReader {
    private final CatalogLayout layout;
    private final List<QuantityColumn> columns;
    private final @Nullable Column massKind;
    private final @Nullable Column radiusKind;
    private final @Nullable Column minimumMass;

    RowReader(Table table, CatalogLayout layout, List<QuantityColumn> columns) {
        this.layout = layout;
        this.columns = columns;
        massKind = QuantityColumns.first(
                table, "pl_bmassprov", "P_MASS_ORIGIN", "P_DETECTION_MASS", "mass_measurement_type");
        radiusKind = table.column("radius_measurement_type");
        minimumMass = table.column("P. Min Mass");
    }

    Parameters read(int row, Listing listing) {
        var values = new EnumMap<Quantity, Value>(Quantity.class);
        for (QuantityColumn column : columns) {
            if (!values.containsKey(column.quantity())
                    && column.read(row) instanceof Value value
                    && !isPlaceholder(column.quantity(), value)) {
                values.put(column.quantity(), value);
            }
        }
        if (layout != CatalogLayout.PLAIN) markEstimates(values, row, listing);
        var planet = Parameters.builder();
        values.forEach(planet::put);
        return planet.build();
    }

    /// Catalogs write zero for a value that is unknown or rounded away, and bound an eccentricity that they cannot see.
    private boolean isPlaceholder(Quantity quantity, Value value) {
        if (layout == CatalogLayout.PLAIN) return false;
        if (quantity == Quantity.ECCENTRICITY) {
            return value.origin() == Origin.UPPER_LIMIT || !quantity.allows(value.value());
        }
        return quantity.isPositive() ? value.value() == 0 : !quantity.allows(value.value());
    }

    private void markEstimates(Map<Quantity, Value> values, int row, Listing listing) {
        String mass = ListingColumns.lowerCase(massKind, row);
        if (mass.equals("m-r relationship") || mass.equals("theoretical")) {
            mark(values, Quantity.MASS, Origin.SOURCE_ESTIMATE);
            mark(values, Quantity.DENSITY, Origin.SOURCE_ESTIMATE);
        } else if (mass.equals("msini") || isOwnMinimum(values, row)) {
            mark(values, Quantity.MASS, Origin.MINIMUM);
        }
        if (values.get(Quantity.MASS) instanceof Value bound && bound.origin() == Origin.UPPER_LIMIT) {
            values.remove(Quantity.DENSITY);
        }
        boolean unseen = listing.method() != null && !Boolean.TRUE.equals(listing.transits());
        boolean bare = values.get(Quantity.RADIUS) instanceof Value radius && radius.errorAbove() == null;
        String radius = ListingColumns.lowerCase(radiusKind, row);
        if (radius.equals("theoretical") || (radius.isEmpty() && unseen && bare)) {
            mark(values, Quantity.RADIUS, Origin.SOURCE_ESTIMATE);
            mark(values, Quantity.DENSITY, Origin.SOURCE_ESTIMATE);
        }
    }

    private boolean isOwnMinimum(Map<Quantity, Value> values, int row) {
        return minimumMass != null
                && values.get(Quantity.MASS) instanceof Value mass
                && mass.value() == minimumMass.number(row);
    }

    private static void mark(Map<Quantity, Value> values, Quantity quantity, Origin origin) {
        if (values.get(quantity) instanceof Value value && value.origin() == Origin.GIVEN) {
            values.put(quantity, new Value(value.value(), origin, value.errorBelow(), value.errorAbove()));
        }
    }
}
