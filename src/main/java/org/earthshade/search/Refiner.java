package org.earthshade.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.earthshade.noise.Whitened;
import org.earthshade.transit.Ephemeris;
import org.earthshade.transit.Orbits;
import org.hipparchus.util.ArithmeticUtils;

/// Climbs from a rough signal to the best one nearby, with the exact weights, and weighs its aliases.
public final class Refiner {
    static final double LONGEST_DURATION_DAYS = 2;

    /// Steps, as shares of the duration.
    private static final double FIRST_STEP = 0.2;

    static final double ROUGH_STEP = 0.09;
    private static final double FINE_STEP = 0.02;
    static final double LEAST_LONE_COVERAGE = 0.6;
    private static final int MOST_ROUNDS = 30;
    private static final int[] DIVISORS = {2, 3, 5, 7};
    private static final int[] MULTIPLES = {2, 3};
    private static final double LONGEST_VISIT_DAYS = 100;
    private static final int MOST_LISTED_ALIASES = 12;

    /// An alias whose ratio to noise, squared, is within this of the best fits about as well.
    private static final double ALLOWED_CHI_SQUARE = 9;

    /// @param allowed whether the data fit it about as well as the signal itself
    public record Alias(Signal signal, boolean allowed) {}

    private final Events events;
    private final PeriodRange range;
    private final double shortestDays;

    public Refiner(Whitened curve, PeriodRange range) {
        events = new Events(curve);
        this.range = range;
        shortestDays = Math.max(0.8 * curve.cellDays(), 0.008);
    }

    Signal measure(Ephemeris ephemeris, double durationDays) {
        return events.measure(ephemeris, allowedDuration(durationDays, ephemeris.periodDays()));
    }

    /// The best signal near this one, at its period or at a multiple or a fraction of it.
    public Signal best(Signal start) {
        Signal best = polish(start);
        for (int round = 0; round < 4 && best.isPeriodic(); round++) {
            Signal before = best;
            for (Signal alias : harmonics(before)) {
                if (alias.score() < 0.85 * best.score()) continue;
                Signal climbed = polish(alias);
                if (climbed.evidence() > best.evidence()) best = climbed;
            }
            if (best.evidence() <= before.evidence()) break;
        }
        return best;
    }

    /// If only every nth event fell on data, n times the period explains as much and assumes less. The shorter period
    /// stands if the star can make transits that long there, or if the visits are years apart.
    Signal withoutUnseenTransits(Signal signal, double densitySuns) {
        if (!signal.isPeriodic()
                || signal.durationDays() < 1.1 * Orbits.centralDurationDays(signal.periodDays(), densitySuns)) {
            return signal;
        }
        events.gather(signal.ephemeris(), signal.durationDays());
        int[] seen = IntStream.range(0, events.count())
                .filter(events::isSeen)
                .map(events::cycle)
                .toArray();
        int stride = 0;
        for (int cycle : seen) stride = ArithmeticUtils.gcd(stride, cycle - seen[0]);
        double period = stride * signal.periodDays();
        if (stride < 2 || period > LONGEST_VISIT_DAYS || !range.contains(period)) return signal;
        return measure(new Ephemeris(signal.ephemeris().midTransitDays(seen[0]), period), signal.durationDays());
    }

    /// The best signal near this one, at this period.
    public Signal polish(Signal start) {
        return climb(start, FINE_STEP);
    }

    /// Other periods that explain the same events: harmonics, and other counts of cycles across long gaps.
    public List<Alias> aliases(Signal signal) {
        if (!signal.isPeriodic()) return List.of();
        var aliases = new ArrayList<Alias>();
        for (Signal other : harmonics(signal)) {
            boolean plain = Math.abs(Math.log(other.periodDays() / signal.periodDays())) < Math.log(2.1);
            boolean listed = aliases.stream().anyMatch(alias -> alias.signal.periodDays() == other.periodDays());
            if (!listed && (plain || isAllowed(other, signal))) aliases.add(new Alias(other, isAllowed(other, signal)));
        }
        events.gather(signal.ephemeris(), signal.durationDays());
        int before = 0;
        int cycles = 0;
        for (int i = 1; i < events.count(); i++) {
            if (events.cycle(i) - events.cycle(i - 1) <= cycles) continue;
            before = events.cycle(i - 1);
            cycles = events.cycle(i) - before;
        }
        // The data on either side of a shorter gap pin the period by themselves.
        if (3 * cycles < events.cycle(Math.max(0, events.count() - 1)) - events.cycle(0)) return aliases;
        double anchorDays = signal.ephemeris().midTransitDays(before);
        for (int change = 1; change <= MOST_LISTED_ALIASES / 2 && cycles > 1; change++) {
            for (int count : new int[] {cycles - change, cycles + change}) {
                double period = signal.periodDays() * cycles / count;
                if (count < 1 || !range.contains(period)) continue;
                Signal other = climb(measure(new Ephemeris(anchorDays, period), signal.durationDays()), ROUGH_STEP);
                boolean listed = aliases.stream().anyMatch(a -> Math.abs(a.signal.periodDays() / period - 1) < 1e-4);
                if (!listed && isAllowed(other, signal)) aliases.add(new Alias(other, true));
            }
        }
        return aliases;
    }

    /// A pattern search over the epoch, the period and the duration.
    Signal climb(Signal start, double lastStep) {
        double duration = allowedDuration(start.durationDays(), start.periodDays());
        double best = events.gather(start.ephemeris(), duration).snr();
        double pivot = events.meanCycle();
        double lever = Math.max(0.5, events.cycleScatter());
        Ephemeris ephemeris = start.ephemeris();
        double step = FIRST_STEP;
        for (int round = 0; round < MOST_ROUNDS && step >= lastStep; round++) {
            double before = best;
            for (int move = 0; move < (start.isPeriodic() ? 6 : 4); move++) {
                double change = move % 2 == 0 ? step : -step;
                Ephemeris trial = ephemeris;
                double trialDuration = duration;
                switch (move / 2) {
                    case 0 -> trial = new Ephemeris(trial.epochDays() + change * duration, trial.periodDays());
                    case 1 -> trialDuration = allowedDuration(duration * Math.exp(1.5 * change), trial.periodDays());
                    default -> {
                        double longer = change * duration / lever / 1.5;
                        trial = new Ephemeris(trial.epochDays() - pivot * longer, trial.periodDays() + longer);
                    }
                }
                double snr = events.gather(trial, trialDuration).snr();
                // A lone event at the edge of the data could grow for ever into the gap.
                if (snr > best && (start.isPeriodic() || events.coverage(0) > LEAST_LONE_COVERAGE)) {
                    best = snr;
                    ephemeris = trial;
                    duration = trialDuration;
                    // The opposite move would only lead back.
                    move |= 1;
                }
            }
            if (best - before < 0.002 * Math.abs(best)) step /= 2;
        }
        return events.measure(ephemeris, duration);
    }

    /// Each fraction of the period, and each multiple at its best phase.
    private List<Signal> harmonics(Signal signal) {
        var harmonics = new ArrayList<Signal>();
        for (int divisor : DIVISORS) {
            double period = signal.periodDays() / divisor;
            if (range.contains(period) && signal.durationDays() < BandScan.LONGEST_DUTY * period) {
                harmonics.add(measure(new Ephemeris(signal.ephemeris().epochDays(), period), signal.durationDays()));
            }
        }
        for (int multiple : MULTIPLES) {
            double period = signal.periodDays() * multiple;
            if (!range.contains(period)) continue;
            IntStream.range(0, multiple)
                    .mapToObj(phase -> new Ephemeris(signal.ephemeris().midTransitDays(phase), period))
                    .map(ephemeris -> measure(ephemeris, signal.durationDays()))
                    .max(Comparator.comparingDouble(Signal::score))
                    .ifPresent(harmonics::add);
        }
        return harmonics;
    }

    private static boolean isAllowed(Signal alias, Signal signal) {
        return alias.events() >= 2 && alias.snr() * alias.snr() > signal.snr() * signal.snr() - ALLOWED_CHI_SQUARE;
    }

    private double allowedDuration(double durationDays, double periodDays) {
        double longest = Math.min(LONGEST_DURATION_DAYS, BandScan.LONGEST_DUTY * periodDays);
        return Math.min(longest, Math.max(shortestDays, durationDays));
    }
}
