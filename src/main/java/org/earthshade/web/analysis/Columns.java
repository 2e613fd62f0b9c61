package org.earthshade.web.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.earthshade.analysis.Planet;
import org.earthshade.astro.Measured;
import org.earthshade.fit.TransitFit;
import org.jspecify.annotations.Nullable;

/// A table of candidates in the making: each heading is given with its cell, so the two cannot fall out of step.
final class Columns {
    interface Cell<T> {
        @Nullable
        Object of(T source);
    }

    private final List<String> headings = new ArrayList<>();
    private final List<Cell<CandidateView>> cells = new ArrayList<>();

    Columns add(String heading, Cell<CandidateView> cell) {
        headings.add(heading);
        cells.add(cell);
        return this;
    }

    Columns empty(String... more) {
        for (String heading : more) add(heading, _ -> null);
        return this;
    }

    Columns ofFit(String heading, Cell<TransitFit> cell) {
        return add(heading, view -> view.fit() instanceof TransitFit fit ? cell.of(fit) : null);
    }

    Columns ofPlanet(String heading, Cell<Planet> cell) {
        return add(heading, view -> view.planet() instanceof Planet planet ? cell.of(planet) : null);
    }

    /// Turns the last column, which holds a `Measured`, into its value and its error.
    Columns withError(String heading) {
        Cell<CandidateView> measured = cells.removeLast();
        cells.add(part(measured, Measured::value));
        return add(heading, part(measured, Measured::error));
    }

    List<String> headings() {
        return headings;
    }

    List<@Nullable Object> row(CandidateView view) {
        List<@Nullable Object> row = new ArrayList<>();
        for (Cell<CandidateView> cell : cells) row.add(cell.of(view));
        return row;
    }

    private static Cell<CandidateView> part(Cell<CandidateView> cell, Function<Measured, Double> part) {
        return view -> cell.of(view) instanceof Measured measured ? part.apply(measured) : null;
    }
}
