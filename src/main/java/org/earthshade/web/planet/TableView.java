package org.earthshade.web.planet;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.earthshade.habitability.Derivation;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.Scorer;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.habitability.reading.PlanetTable.BadRow;

/// The best of an uploaded table, and the first of its faults.
public record TableView(PlanetTable table, List<Score> best, int members) {
    private static final int MOST_SHOWN = 200;

    static TableView of(PlanetTable table, Derivation derivation) {
        Comparator<Score> ranked = Comparator.comparingDouble(Score::rank).thenComparing(Score::name);
        var best = new PriorityQueue<>(ranked.reversed());
        int members = 0;
        for (var scores = Scorer.stream(table.planets(), derivation).iterator(); scores.hasNext(); ) {
            Score score = scores.next();
            if (score.inLeague()) members++;
            best.add(score);
            if (best.size() > MOST_SHOWN) best.remove();
        }
        return new TableView(table, best.stream().sorted(ranked).toList(), members);
    }

    public List<BadRow> firstBadRows() {
        return table.badRows().stream().limit(MOST_SHOWN).toList();
    }
}
