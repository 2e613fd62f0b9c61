package org.earthshade.habitability;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.Stream;
import org.earthshade.astro.Measured;
import org.earthshade.model.Models;
import org.jspecify.annotations.Nullable;

/// A score with everything else that is worth the time for a single planet.
///
/// @param leagueProbability with `cdhsInterval`, from the inputs' errors; null if none has one
/// @param followUp null for a planet that is known not to transit
/// @param models each trained model's name and the start of its hash
public record Dossier(
        @JsonUnwrapped Score score,
        @Nullable Double leagueProbability,
        @Nullable Measured cdhsInterval,
        @Nullable Cdhs crs,
        @Nullable Cdhs drs,
        @Nullable Double esiMassFlux,
        @Nullable FollowUp followUp,
        List<String> models) {
    private static final List<String> MODELS = Stream.of(Scorer.CLASS_MODEL, ThermalTrees.MODEL)
            .map(name -> name + "@" + Models.card(name).onnxSha256().substring(0, 12))
            .toList();

    public static Dossier of(PlanetRecord planet, Derivation derivation) {
        Score score = Scorer.score(planet, derivation);
        Parameters all = score.parameters();
        Draws draws = Draws.of(planet.given(), derivation);
        return new Dossier(
                score,
                draws == null ? null : draws.leagueProbability(),
                draws == null ? null : draws.cdhsSpread(all),
                Cdhs.of(all, CobbDouglas.CRS),
                Cdhs.of(all, CobbDouglas.DRS),
                Habitability.known(Esi.twoInputs(all.orNaN(Quantity.MASS), all.orNaN(Quantity.FLUX))),
                Boolean.FALSE.equals(planet.listing().transits()) ? null : FollowUp.of(all),
                MODELS);
    }
}
