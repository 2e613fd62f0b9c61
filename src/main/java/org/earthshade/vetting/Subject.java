package org.earthshade.vetting;

import java.util.List;
import java.util.stream.Stream;
import org.earthshade.noise.NoiseModel;
import org.earthshade.noise.Trend;
import org.earthshade.noise.Whitened;
import org.earthshade.noise.Window;
import org.earthshade.search.Detection;
import org.earthshade.search.PeriodRange;
import org.earthshade.search.Refiner;
import org.earthshade.search.Signal;
import org.earthshade.search.SignalFinder.Findings;

/// One detection as vetting sees it: alone in its light curve, with every other signal left out.
///
/// @param signal measured in `open`
/// @param earlier the signals that were taken out before it
/// @param others the other signals' windows
/// @param open whitened with its events in
/// @param sides whitened with its events out, but its secondary eclipse in
/// @param quiet whitened with nothing of it in
public record Subject(
        Detection detection,
        Signal signal,
        List<Signal> earlier,
        List<Window> others,
        Whitened open,
        Whitened sides,
        Whitened quiet,
        Trend trend,
        PeriodRange range) {

    /// @param trend of the findings' noise model
    public static Subject of(Findings findings, int index, Trend trend, PeriodRange range) {
        Detection detection = findings.detections().get(index);
        List<Window> others = Detection.heldWindows(findings.detections().stream()
                .filter(other -> matters(other, detection))
                .toList());
        List<Window> withOwn =
                Stream.concat(others.stream(), Stream.of(detection.window())).toList();
        NoiseModel noise =
                detection.held() ? findings.noise() : findings.noise().relearn(withOwn);
        Whitened quiet = detection.held() ? findings.quiet() : noise.whiten();
        Whitened open = noise.without(others).whiten();
        List<Signal> earlier = findings.detections().subList(0, index).stream()
                .filter(Detection::held)
                .map(Detection::signal)
                .toList();
        return new Subject(
                detection,
                new Refiner(open, range).polish(detection.signal()),
                earlier,
                others,
                open,
                detection.companions().isEmpty()
                        ? quiet
                        : noise.without(withOwn).whiten(),
                quiet,
                detection.held() ? trend : noise.trend(),
                range);
    }

    /// A far shallower signal changes nothing, and leaving it out would only lose data.
    private static boolean matters(Detection other, Detection detection) {
        return !other.equals(detection)
                && other.signal().depth() > detection.signal().depth() / 30;
    }
}
