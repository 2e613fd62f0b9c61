package org.earthshade.web.performance;

import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;
import org.earthshade.model.ModelCard;
import org.earthshade.model.Models;
import org.earthshade.model.PaperEvaluation;
import org.earthshade.model.PaperEvaluation.Detector;
import org.earthshade.model.ShareTable;

/// The stored figures and cards, read once.
@Singleton
@RegisterForReflection(
        targets = {PaperEvaluation.class, ShareTable.class, ModelCard.class},
        registerFullHierarchy = true)
public class Evaluations {
    /// In the order shown. A test holds this to the cards in `models/`.
    static final List<String> MODELS = List.of(
            "candidate-network", "paper-served", "paper-clean", "paper-artifacts", "thermal-trees", "cdhs-classes");

    private final List<PaperEvaluation> paper = Stream.of(Detector.values())
            .map(detector -> Models.json(detector.file(), PaperEvaluation.class))
            .toList();
    private final ShareTable real = Models.json(ShareTable.REAL_FILE, ShareTable.class);
    private final ShareTable tess = Models.json(ShareTable.TESS_FILE, ShareTable.class);
    private final ShareTable intervals = Models.json(ShareTable.INTERVALS_FILE, ShareTable.class);
    private final List<ModelCard> cards = MODELS.stream().map(Models::card).toList();

    /// From the paper's baseline to this product.
    public List<PaperEvaluation> paper() {
        return paper;
    }

    public ShareTable real() {
        return real;
    }

    public ShareTable tess() {
        return tess;
    }

    public ShareTable intervals() {
        return intervals;
    }

    public List<ModelCard> cards() {
        return cards;
    }
}
