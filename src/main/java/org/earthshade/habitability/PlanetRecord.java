package org.earthshade.habitability;

/// A planet as a user or a catalog describes it, before anything is derived.
public record PlanetRecord(String name, Parameters given, Listing listing) {

    public static PlanetRecord of(String name, Parameters given) {
        return new PlanetRecord(name, given, Listing.NONE);
    }
}
