package org.earthshade.analysis;

import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Observation.Centroids;
import org.earthshade.lightcurve.Subset;

/// Applies a user's choices to what was read: the star and the masked stretches.
final class Preparation {
    private Preparation() {}

    static Observation apply(Observation read, AnalysisOptions options) {
        LightCurve curve = read.curve();
        Centroids centroids = read.centroids();
        if (!options.masked().isEmpty()) {
            double[] time = curve.timeDays();
            var subset = new Subset(curve, i -> options.masked().stream().noneMatch(m -> m.fromDays() <= time[i] && time[i] <= m.toDays()));
            curve = subset.curve();
            if (curve.size() == 0) throw new InputException("The masked stretches leave no data.");
            if (centroids != null) centroids = new Centroids(subset.of(centroids.columnPixels()), subset.of(centroids.rowPixels()));
        }
        return new Observation(curve, read.timeSystem(), options.star().orElse(read.star()), read.target(), centroids, read.files(), read.warnings());
    }
}
