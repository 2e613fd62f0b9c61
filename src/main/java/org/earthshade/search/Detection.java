package org.earthshade.search;

import java.util.List;
import java.util.stream.Stream;
import org.earthshade.noise.Window;

/// A signal that the search picked out.
///
/// @param signal measured against the noise that is left without it
/// @param firstSnr its ratio to noise when it was found, while it was itself part of the noise estimate
/// @param window the time that it takes out of later searches
/// @param companions more such time, for its secondary eclipse and for transits that came early or late
/// @param held false if it was too weak to take out, or faded once the noise was learnt without it
public record Detection(Signal signal, double firstSnr, Window window, List<Window> companions, boolean held) {

    Detection withCompanion(Window companion) {
        return new Detection(
                signal,
                firstSnr,
                window,
                Stream.concat(companions.stream(), Stream.of(companion)).toList(),
                held);
    }

    public Stream<Window> windows() {
        return Stream.concat(Stream.of(window), companions.stream());
    }

    /// The windows of its own transits, strays included, but not of a secondary eclipse.
    public Stream<Window> transits() {
        return windows()
                .filter(other -> other.equals(window) || !other.ephemeris().isPeriodic());
    }

    /// The windows of those that were taken out.
    public static List<Window> heldWindows(List<Detection> detections) {
        return detections.stream()
                .filter(Detection::held)
                .flatMap(Detection::windows)
                .toList();
    }
}
