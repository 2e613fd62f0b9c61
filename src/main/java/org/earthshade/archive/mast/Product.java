package org.earthshade.archive.mast;

import org.earthshade.lightcurve.Observation.Mission;
import org.jspecify.annotations.Nullable;

/// One light-curve file in the archive.
///
/// @param file its name, which is safe to use on disk and identifies it among the star's files
/// @param target the star's number in the mission's catalogue, such as "TIC 261136679"
/// @param visit the sector, quarter or campaign
/// @param uri the archive's own name for the file, which is not a web address
public record Product(
        String file,
        Mission mission,
        String target,
        String pipeline,
        @Nullable Integer visit,
        @Nullable Double exposureSeconds,
        @Nullable Long bytes,
        String uri) {

    /// Such as "Sector 14".
    public String visitName() {
        String word = switch (mission) {
            case KEPLER -> "Quarter";
            case K2 -> "Campaign";
            case TESS -> "Sector";
        };
        return word + " " + (visit == null ? "unknown" : visit);
    }
}
