package org.earthshade.lightcurve;

import java.util.List;
import java.util.Locale;
import org.earthshade.table.Column;
import org.earthshade.table.Table;
import org.jspecify.annotations.Nullable;

/// Neighbours' light in the aperture makes a transit shallower. Some pipelines take it out, and it must go only once.
///
/// @param targetShare the star's share of the light, as the header gives it
/// @param corrected whether the flux that was read has had the neighbours' light taken out
record Crowding(@Nullable Double targetShare, boolean corrected) {
    private static final double CROWDED_BELOW = 0.9;

    static Crowding of(Table table, Column flux) {
        String origin = table.keyword("FLUX_ORIGIN", "FLUX_ORI");
        boolean fromPdc = origin != null
                ? origin.toLowerCase(Locale.ROOT).startsWith("pdc")
                : table.column("pdcsap_flux") != null || "PDC".equals(table.keyword("EXTNAME"));
        boolean corrected =
                flux.key().matches("pdc.*|cal(aper|psf)flux") || (flux.key().equals("flux") && fromPdc);
        return new Crowding(HeaderFacts.targetFluxShare(table), corrected);
    }

    /// Takes the neighbours' light out of normalised flux, unless the pipeline has.
    Crowding undo(double share, List<Samples> pieces, Ledger ledger) {
        if (corrected) {
            ledger.warn(
                    "The star's share of the flux was not applied: the pipeline has already corrected for crowding.");
            return this;
        }
        for (Samples piece : pieces) {
            double[] flux = piece.flux();
            for (int i = 0; i < flux.length; i++) flux[i] = 1 + (flux[i] - 1) / share;
        }
        ledger.note("Dips were deepened for a star that gives %s of the light.".formatted(percent(share)));
        return new Crowding(share, true);
    }

    /// One sentence for the most crowded of a star's files, if any is crowded.
    static @Nullable String warning(List<Crowding> files) {
        double least = CROWDED_BELOW;
        boolean corrected = true;
        for (Crowding file : files) {
            if (file.targetShare == null || file.targetShare >= CROWDED_BELOW) continue;
            least = Math.min(least, file.targetShare);
            corrected &= file.corrected;
        }
        if (least == CROWDED_BELOW) return null;
        return "The aperture is crowded: the star gives as little as %s of its light. ".formatted(percent(least))
                + (corrected
                        ? "The flux is corrected for that, but depths and radii may still be too small if the"
                                + " neighbours are brighter than catalogued, and a signal may be a neighbour's."
                        : "The flux is not corrected for that, so depths and radii may be too small: give the star's"
                                + " share of the flux to correct them. A signal may also be a neighbour's.");
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
