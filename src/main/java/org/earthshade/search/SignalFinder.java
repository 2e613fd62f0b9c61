package org.earthshade.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.earthshade.astro.Cores;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.noise.NoiseModel;
import org.earthshade.noise.Whitened;
import org.earthshade.noise.Window;
import org.earthshade.transit.Orbits;
import org.jspecify.annotations.Nullable;

/// Finds the strongest signal, takes it out, learns the noise again, and repeats until nothing significant is left.
public final class SignalFinder {
    /// A signal that falls below this, once the noise is learnt without it, was the star's own variation.
    private static final double LEAST_LASTING_SCORE = 5;

    private static final double LEAST_LONE_SNR = 7;

    /// A lone event goes first if it is this much stronger than any periodic signal.
    private static final double LONE_ADVANTAGE = 1.1;

    private static final double WAVE_DUTY = 0.14;
    private static final double WAVE_CREST = 0.6;

    /// A stronger wave would have been notched out as a line.
    private static final double STRONGEST_WAVE_SNR = 25;

    /// Past this, too little of the curve is left to search.
    private static final double MOST_MASKED_SHARE = 0.6;

    private static final double STELLAR_DEPTH = 0.03;
    /// Whatever is left after a signal this weak is weaker still, and not worth another turn.
    private static final double MARGINAL_SCORE = 6.5;

    private static final int FEW_EVENTS = 4;
    private static final double PLAIN_SNR = 14;
    private static final int MOST_TURNS = 60;
    private static final int MOST_LONE = 8;
    private static final int MOST_FADED = 3;
    private static final int SPARE_ROUNDS = 3;

    /// What to look for.
    ///
    /// @param densitySuns of the star, if it is known
    /// @param mostSignals counts periodic ones
    public record Plan(PeriodRange range, @Nullable Double densitySuns, int mostSignals, Cores cores) {}

    /// @param detections in the order found; the best periodic signal is among them however weak it is
    /// @param noise with every held detection left out
    /// @param quiet the curve whitened by that
    public record Findings(
            List<Detection> detections,
            NoiseModel noise,
            Whitened quiet,
            Periodogram.Joined periodogram,
            double noiseMs,
            double searchMs) {}

    /// A signal measured against the noise learnt without it.
    private record Trial(Signal signal, Window window, NoiseModel noise, boolean isWave) {}

    private final LightCurve curve;
    private final Plan plan;
    private final Stopwatch noiseTime = new Stopwatch();
    private final Stopwatch searchTime = new Stopwatch();
    private final List<Detection> detections = new ArrayList<>();
    private final List<Signal> faded = new ArrayList<>();
    private NoiseModel noise;
    private Whitened quiet;
    private int turns;

    private SignalFinder(LightCurve curve, Plan plan) {
        this.curve = curve;
        this.plan = plan;
        NoiseModel first = noiseTime.time(() -> NoiseModel.learn(curve, plan.cores));
        noise = first;
        quiet = noiseTime.time(first::whiten);
    }

    /// @param onRound told the number of each round as it starts; it may throw to stop the search
    public static Findings find(LightCurve curve, Plan plan, IntConsumer onRound) {
        return new SignalFinder(curve, plan).run(onRound);
    }

    private Findings run(IntConsumer onRound) {
        var periodogram = Periodogram.join(List.of());
        double leastCoveredDays = (1 - MOST_MASKED_SHARE) * quiet.coveredDays();
        boolean more = true;
        for (int round = 0; more && round < plan.mostSignals + SPARE_ROUNDS; round++) {
            onRound.accept(round);
            var search = searchTime.time(() -> new PeriodicSearch(quiet, plan.range, plan.densitySuns, plan.cores));
            if (round == 0) periodogram = search.periodogram();
            more = takeFrom(search) && count(true, true) < plan.mostSignals && quiet.coveredDays() > leastCoveredDays;
        }
        return new Findings(
                List.copyOf(detections),
                noise,
                quiet,
                periodogram,
                noiseTime.milliseconds(),
                searchTime.milliseconds());
    }

    /// Takes signals from one coarse pass for as long as it stays valid. Returns whether a new one might find more.
    private boolean takeFrom(PeriodicSearch first) {
        PeriodicSearch search = first;
        boolean tookAny = false;
        while (faded.size() < MOST_FADED && count(true, true) < plan.mostSignals && ++turns < MOST_TURNS) {
            PeriodicSearch current = search;
            Optional<Signal> best = searchTime.time(() -> current.best(this::isNew));
            Signal signal = best.filter(Signal::isSignificant).orElse(null);
            boolean plain = signal != null && signal.events() > FEW_EVENTS && signal.score() > PLAIN_SNR;
            if (!plain && takeLone(signal == null ? 0 : LONE_ADVANTAGE * signal.score())) {
                tookAny = true;
            } else if (signal == null) {
                if (!tookAny && detections.stream().noneMatch(d -> d.signal().isPeriodic())) best.ifPresent(this::take);
                break;
            } else if (take(signal)) {
                if (signal.score() < MARGINAL_SCORE) return false;
                // Such a signal's harmonics fill the list of peaks, and crowd others out of it.
                if (signal.events() > FEW_EVENTS || signal.score() > PLAIN_SNR) return true;
                tookAny = true;
            }
            search = searchTime.time(() -> current.in(quiet));
        }
        return tookAny;
    }

    /// Returns whether the signal held.
    private boolean take(Signal found) {
        Trial trial = tryOut(Outline.centred(found, curve));
        if (!covers(trial.window, trial.signal)) trial = tryOut(trial.signal);
        if (!covers(trial.window, trial.signal)) trial = withOwnWindow(trial);
        Signal signal = trial.signal;
        boolean held = found.isSignificant() && signal.score() >= LEAST_LASTING_SCORE && !trial.isWave;
        int parent = parentOf(signal);
        if (parent >= 0 && held) {
            detections.set(parent, detections.get(parent).withCompanion(trial.window));
        } else {
            detections.add(new Detection(signal, found.snr(), trial.window, List.of(), held));
        }
        if (!held) {
            faded.add(found);
            return false;
        }
        adopt(trial.noise);
        if (parent < 0) {
            takeSecondary();
            adoptStrays();
        }
        return true;
    }

    private Trial tryOut(Signal signal) {
        Window window = windowOf(signal);
        List<Window> earlier = Detection.heldWindows(detections);
        NoiseModel without = learnWithout(noise, window);
        Whitened open = noiseTime.time(() -> without.without(earlier).whiten());
        var refiner = new Refiner(open, plan.range);
        Signal refined = searchTime.time(() -> refiner.withoutUnseenTransits(refiner.best(signal), densitySuns()));
        return new Trial(Outline.centred(refined, curve), window, without, isWave(refined, open));
    }

    /// A flare on one transit can swing the trials between a period and its double. The last one stands, and takes
    /// all its transits out: any left in would be learnt as the star's own variation, and come out too shallow.
    private Trial withOwnWindow(Trial trial) {
        Window window = windowOf(trial.signal);
        return new Trial(trial.signal, window, learnWithout(trial.noise, window), trial.isWave);
    }

    private NoiseModel learnWithout(NoiseModel from, Window window) {
        var windows = Stream.concat(Detection.heldWindows(detections).stream(), Stream.of(window));
        return noiseTime.time(() -> from.relearn(windows.toList()));
    }

    /// The star's density; failing that, what two or more planets' durations say (one alone may graze), or the Sun's.
    private double densitySuns() {
        if (plan.densitySuns != null) return plan.densitySuns;
        var implied = detections.stream()
                .map(Detection::signal)
                .filter(signal -> signal.events() > 2 && signal.score() > PLAIN_SNR)
                .mapToDouble(signal ->
                        Math.pow(Orbits.centralDurationDays(signal.periodDays(), 1) / signal.durationDays(), 3))
                .summaryStatistics();
        return implied.getCount() < 2 ? 1 : implied.getMin();
    }

    /// A long dip with a crest to match is a wave. Masking it would throw away much of the curve.
    private static boolean isWave(Signal signal, Whitened open) {
        if (signal.durationDays() < WAVE_DUTY * signal.periodDays()) return false;
        var events = new Events(open);
        double crest = 0;
        for (double phase = 0.2; phase < 0.81; phase += 0.05) {
            crest = Math.min(
                    crest,
                    events.gather(FoldScan.shifted(signal.ephemeris(), phase), signal.durationDays())
                            .snr());
        }
        return -crest > WAVE_CREST * signal.snr() && signal.snr() < STRONGEST_WAVE_SNR;
    }

    private void takeSecondary() {
        Detection last = detections.getLast();
        FoldScan scan = searchTime.time(() -> FoldScan.of(quiet, last.signal()));
        if (!scan.hasSecondary()) return;
        var refiner = new Refiner(quiet, plan.range);
        var ephemeris = FoldScan.shifted(last.signal().ephemeris(), scan.secondaryPhase());
        Signal secondary =
                refiner.polish(refiner.measure(ephemeris, last.signal().durationDays()));
        // One event is more likely another planet's transit, unless the primary is too deep for a planet.
        boolean repeats = secondary.score() > 0.75 * secondary.snr();
        if (!repeats
                && !(secondary.events() == 1 && Outline.of(last.signal(), curve).depth() > STELLAR_DEPTH)) {
            return;
        }
        detections.set(detections.size() - 1, last.withCompanion(windowOf(secondary)));
        relearn();
    }

    /// Takes out the lone events above a ratio to noise, and returns whether there were any.
    private boolean takeLone(double leastSnr) {
        if (count(false, true) >= MOST_LONE) return false;
        List<Signal> events = searchTime.time(() -> LoneSearch.strongest(quiet, Math.max(LEAST_LONE_SNR, leastSnr)));
        double strongest = 0;
        for (Signal event : events) {
            // Beside a much stronger event the noise is not yet known well enough.
            if (event.snr() < strongest / 3 || count(false, true) >= MOST_LONE) break;
            strongest = Math.max(strongest, event.snr());
            detections.add(new Detection(event, event.snr(), windowOf(event), List.of(), true));
        }
        if (strongest > 0) {
            adoptStrays();
            relearn();
        }
        return strongest > 0;
    }

    /// A lone event close to a periodic signal's time, and about as deep, is one of its transits.
    private void adoptStrays() {
        for (int i = detections.size() - 1; i >= 0; i--) {
            Detection lone = detections.get(i);
            int parent = lone.signal().isPeriodic() ? -1 : parentOf(lone.signal());
            if (parent < 0) continue;
            detections.set(parent, detections.get(parent).withCompanion(lone.window()));
            detections.remove(i);
        }
    }

    /// The index of the periodic detection to which a signal belongs, or −1.
    private int parentOf(Signal signal) {
        for (int i = 0; i < detections.size(); i++) {
            Detection other = detections.get(i);
            if (other.held()
                    && other.signal().isPeriodic()
                    && Kinship.belongs(signal, other.signal(), quiet.spanDays())) {
                return i;
            }
        }
        return -1;
    }

    private boolean isNew(Signal signal) {
        return faded.stream().noneMatch(other -> Kinship.isHarmonic(signal, other, quiet.spanDays()));
    }

    /// Whether a window still fits the signal after it was refined.
    private boolean covers(Window window, Signal signal) {
        double drift = Signal.driftDays(window.ephemeris(), signal.ephemeris(), quiet.spanDays());
        double offset =
                Math.abs(window.ephemeris().offsetDays(signal.ephemeris().epochDays()));
        return drift + 2 * offset + 0.85 * windowOf(signal).widthDays() <= window.widthDays();
    }

    private Window windowOf(Signal signal) {
        return Outline.of(signal, curve).window(signal, quiet.cellDays());
    }

    private void relearn() {
        adopt(noiseTime.time(() -> noise.relearn(Detection.heldWindows(detections))));
    }

    private void adopt(NoiseModel next) {
        noise = next;
        quiet = noiseTime.time(next::whiten);
    }

    private long count(boolean periodic, boolean held) {
        return detections.stream()
                .filter(d -> d.signal().isPeriodic() == periodic && d.held() == held)
                .count();
    }
}
