package org.earthshade.analysis;

/// Told often, from the calling thread, how far an analysis has come. Throwing from it stops the analysis.
@FunctionalInterface
public interface Progress {
    Progress NONE = (_, _) -> {};

    enum Stage {
        READING,
        NOISE,
        SEARCH,
        VETTING,
        FIT
    }

    /// @param fraction of the whole analysis, 0 to 1; an estimate, as the number of signals is not known beforehand
    void update(Stage stage, double fraction);
}
