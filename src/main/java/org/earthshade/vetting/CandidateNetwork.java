package org.earthshade.vetting;

import org.earthshade.model.Models;
import org.earthshade.model.OnnxModel;

/// The network that says whether a signal is a planet, an eclipsing binary or noise.
public final class CandidateNetwork {
    public static final String NAME = "candidate-network";

    /// The network's outputs, in the order of `Verdict`.
    public record Odds(double planet, double binary, double noise) {
        /// That the signal is a transit or an eclipse at all.
        public double real() {
            return (planet + binary) / (planet + binary + noise);
        }

        public Verdict verdict() {
            if (planet > 0.5) return Verdict.PLANET_CANDIDATE;
            return real() > 0.5 && binary >= planet ? Verdict.ECLIPSING_BINARY : Verdict.FALSE_ALARM;
        }
    }

    private final OnnxModel model;

    public CandidateNetwork(OnnxModel model) {
        this.model = model;
    }

    public static CandidateNetwork load() {
        return new CandidateNetwork(Models.load(NAME, Features.NAMES));
    }

    public Odds assess(Diagnostics diagnostics) {
        float[] odds = model.run(Features.of(diagnostics))[0];
        return new Odds(odds[0], odds[1], odds[2]);
    }
}
