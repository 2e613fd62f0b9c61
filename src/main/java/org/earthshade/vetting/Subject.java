package org.earthshade.vetting;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.earthshade.noise.NoiseModel;
import org.earthshade.noise.Trend;
import org.earthshade.noise.Whitened;
import org.earthshade.noise.Window;
import org.earthshade.search.Detection;
import org.earthshade.search.Events;
import org.earthshade.search.Outline;
import org.earthshade.search.PeriodRange;
import org.earthshade.search.Refiner;
import org.earthshade.search.Signal;
import org.earthshade.search.SignalFinder.Findings;
import org.earthshade.transit.Ephemeris;

/// One detection as vetting sees it: alone in its light curve, with every other signal left out.
///
/// @param signal measured in `open`
/// @param earlier the signals that were taken out before it
/// @param others the windows of the other signals that could disturb it, and of its own events that a flare spoiled
/// @param open whitened with its events in
/// @param sides whitened with its events out, but its secondary eclipse in
/// @param quiet whitened with nothing of it in
public record Subject(
        Detection detection,
        Signal signal,
        Outline outline,
        List<Signal> earlier,
        List<Window> others,
        Whitened open,
        Whitened sides,
        Whitened quiet,
        Trend trend,
        PeriodRange range) {

    private static final double PLAIN_SNR = 10;
    /// A transit that is missing, or shallow, still counts against the signal. One this bright was overlaid.
    private static final double BRIGHTENING_SIGMAS = 4;

    private static final int EVENTS_PER_SPOILED = 5;

    /// @param trend of the findings' noise model
    public static Subject of(Findings findings, int index, Trend trend, PeriodRange range) {
        Detection detection = findings.detections().get(index);
        List<Detection> all = findings.detections();
        List<Window> others = Detection.heldWindows(IntStream.range(0, all.size())
                .filter(i -> i < index || (i > index && matters(all.get(i).signal(), detection.signal())))
                .mapToObj(all::get)
                .toList());
        List<Window> allButSecondaries = Stream.concat(
                        Detection.heldWindows(all.stream()
                                        .filter(other -> !other.equals(detection))
                                        .toList())
                                .stream(),
                        detection.transits())
                .toList();
        NoiseModel noise =
                detection.held() ? findings.noise() : findings.noise().relearn(allButSecondaries);
        Whitened quiet = detection.held() ? findings.quiet() : noise.whiten();
        Whitened open = noise.without(others).whiten();
        List<Window> spoiled = spoiledEvents(detection, open);
        if (!spoiled.isEmpty()) {
            others = Stream.concat(others.stream(), spoiled.stream()).toList();
            open = noise.without(others).whiten();
        }
        List<Signal> earlier = findings.detections().subList(0, index).stream()
                .filter(Detection::held)
                .map(Detection::signal)
                .toList();
        Signal signal = Outline.centred(new Refiner(open, range).polish(detection.signal()), trend.curve());
        return new Subject(
                detection,
                signal,
                Outline.of(signal, trend.curve()),
                earlier,
                others,
                open,
                detection.companions().isEmpty()
                        ? quiet
                        : noise.without(allButSecondaries).whiten(),
                quiet,
                detection.held() ? trend : noise.trend(),
                range);
    }

    /// Flares are not looked for inside a transit. Where a few of a plain signal's events are brightenings, they hold
    /// one.
    private static List<Window> spoiledEvents(Detection detection, Whitened open) {
        Signal signal = detection.signal();
        if (!(signal.snr() > PLAIN_SNR)) return List.of();
        Events events = new Events(open).gather(signal.ephemeris(), signal.durationDays());
        List<Window> bright = IntStream.range(0, events.count())
                .filter(i -> events.snr(i) < -BRIGHTENING_SIGMAS)
                .mapToObj(i -> Ephemeris.lone(signal.ephemeris().midTransitDays(events.cycle(i))))
                .map(event -> new Window(event, detection.window().widthDays()))
                .toList();
        return bright.size() * EVENTS_PER_SPOILED <= events.count() ? bright : List.of();
    }

    /// Leaving out a later signal that is far shallower, or barely there, would only lose data.
    private static boolean matters(Signal later, Signal signal) {
        return later.depth() > signal.depth() / (later.score() > 10 ? 10 : 1);
    }
}
