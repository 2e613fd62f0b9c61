package org.earthshade.catalog;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.earthshade.habitability.reading.CatalogLayout;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.input.InputException;

/// Tables to store, each in place of any earlier one of its name, and sources to remove. It is applied whole or not at
/// all; an empty one changes nothing.
@RegisterForReflection(registerFullHierarchy = true)
public record Change(List<Addition> additions, List<String> removals) {
    public static final Change NONE = new Change(List.of(), List.of());

    record Addition(String source, CatalogLayout layout, List<StoredPlanet> planets) {}

    public static Change adding(List<PlanetTable> tables) {
        return new Change(tables.stream().map(Change::addition).toList(), List.of());
    }

    public static Change removing(String source) {
        return new Change(List.of(), List.of(source));
    }

    private static Addition addition(PlanetTable table) {
        if (!table.named()) throw new InputException(table.file() + " needs a column of planets' names, headed name.");
        if (table.planets().isEmpty()) {
            String why = table.badRows().stream()
                    .findFirst()
                    .map(bad -> " Row " + bad.row() + ": " + bad.error())
                    .orElse("");
            throw new InputException(table.file() + " has no usable planet, so the catalog is as it was." + why);
        }
        return new Addition(
                table.file(),
                table.layout(),
                table.planets().stream().map(StoredPlanet::of).toList());
    }
}
