package org.earthshade.habitability.reading;

import java.util.Locale;
import org.earthshade.habitability.Origin;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Value;
import org.earthshade.input.InputException;
import org.earthshade.table.Column;
import org.jspecify.annotations.Nullable;

/// A column of one quantity, with those that hold its errors.
///
/// @param limit 1 marks an upper limit and −1 a lower one
record QuantityColumn(
        Quantity quantity,
        Column values,
        Unit unit,
        Origin origin,
        @Nullable Column below,
        @Nullable Column above,
        @Nullable Column limit) {

    /// Null where the cell is empty.
    @Nullable
    Value read(int row) {
        double number = values.number(row);
        if (Double.isNaN(number)) {
            if (values.isMissing(row)) return null;
            throw new InputException("\"%.40s\" in the column %s is not a number."
                    .formatted(ListingColumns.tidy(values.text(row)), values.label()));
        }
        double flag = limit == null ? 0 : limit.number(row);
        Origin kind = flag > 0 ? Origin.UPPER_LIMIT : flag < 0 ? Origin.MINIMUM : origin;
        return unit.convert(new Value(number, kind, error(below, row), error(above, row)));
    }

    boolean uses(Column column) {
        return column.equals(values) || column.equals(below) || column.equals(above);
    }

    /// Says which unit was assumed, where the heading has none.
    String describe() {
        String assumed = unit == Unit.OWN
                ? quantity.unit()
                : unit.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        boolean silent = !values.unit().isEmpty() || assumed.isEmpty();
        return values.label() + " as the " + quantity.label() + (silent ? "" : " (" + assumed + ")");
    }

    /// Catalogs write a lower error with or without its sign, and an unknown one as zero or infinity.
    private static @Nullable Double error(@Nullable Column column, int row) {
        double error = column == null ? 0 : Math.abs(column.number(row));
        return error > 0 && Double.isFinite(error) ? error : null;
    }
}
