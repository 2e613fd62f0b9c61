package org.earthshade.vetting;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.earthshade.noise.Whitened;
import org.earthshade.search.Events;
import org.earthshade.search.Signal;
import org.earthshade.transit.Ephemeris;

/// What lies around a signal's events, and what the rest of the curve does on the same time scale.
/// Means over events are weighted by what each adds to the signal; strengths are ratios to noise.
///
/// @param nearGapShare of the signal, from events within two durations of a gap
/// @param snrAwayFromGaps of the other events
/// @param rivalry the strongest excursion near an event over that event's own strength
/// @param localScatter of the matched filter near the events: 1 for well-behaved noise
/// @param outlierShare of the whole curve's probes that are beyond 3
/// @param skewness of those probes; positive if the star has dips of its own
public record Surroundings(
        double coverage,
        double flankCoverage,
        double nearGapShare,
        double snrAwayFromGaps,
        double rivalry,
        double localScatter,
        double deepestDip,
        double highestBump,
        double outlierShare,
        double skewness) {
    private static final int MOST_EVENTS = 24;
    private static final int PROBES_EACH_SIDE = 20;
    private static final int MOST_PROBES = 20_000;

    /// Below this share of data on one side, an event is near a gap.
    private static final double LEAST_FLANK = 0.6;

    static Surroundings of(Subject subject, Events events) {
        Signal signal = subject.signal();
        double duration = signal.durationDays();
        double total = 1e-300;
        double coverage = 0;
        double flanks = 0;
        double nearGap = 0;
        double awaySignal = 0;
        double awayWeight = 1e-300;
        for (int i = 0; i < events.count(); i++) {
            double time = signal.ephemeris().midTransitDays(events.cycle(i));
            double flank = Math.min(
                    subject.open().coverage(time - 2.5 * duration, time - duration / 2),
                    subject.open().coverage(time + duration / 2, time + 2.5 * duration));
            double share = Math.max(0, events.signal(i));
            total += share;
            coverage += share * events.coverage(i);
            flanks += share * flank;
            if (flank < LEAST_FLANK) {
                nearGap += share;
            } else {
                awaySignal += events.signal(i);
                awayWeight += events.weight(i);
            }
        }
        Probes near = nearEvents(subject, events);
        Probes all = new Probes();
        double stride = Math.max(duration / 2, subject.quiet().spanDays() / MOST_PROBES);
        subject.quiet().forEachEvent(new Ephemeris(subject.quiet().startDays(), stride), duration, all);
        return new Surroundings(
                coverage / total,
                flanks / total,
                nearGap / total,
                awaySignal / Math.sqrt(awayWeight),
                near.rivalry,
                near.scatter(),
                all.deepest,
                all.highest,
                all.outliers / Math.max(1.0, all.count),
                all.cubes / Math.max(1, all.count));
    }

    private static Probes nearEvents(Subject subject, Events events) {
        Signal signal = subject.signal();
        int[] strongest = IntStream.range(0, events.count())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -events.signal(i)))
                .limit(MOST_EVENTS)
                .mapToInt(Integer::intValue)
                .toArray();
        var probes = new Probes();
        double rivals = 0;
        double own = 1e-9;
        for (int event : strongest) {
            double time = signal.ephemeris().midTransitDays(events.cycle(event));
            probes.deepest = 0;
            probes.highest = 0;
            for (int step = -PROBES_EACH_SIDE; step <= PROBES_EACH_SIDE; step++) {
                var probe = Ephemeris.lone(time + step * signal.durationDays() / 2);
                subject.quiet().forEachEvent(probe, signal.durationDays(), probes);
            }
            rivals += Math.max(probes.deepest, probes.highest);
            own += Math.max(0, events.snr(event));
        }
        probes.rivalry = rivals / own;
        return probes;
    }

    /// Moments and extremes of single events' ratios to noise.
    private static final class Probes implements Whitened.EventSink {
        private int count;
        private int outliers;
        private double squares;
        private double cubes;
        private double deepest;
        private double highest;
        private double rivalry;

        @Override
        public void accept(int cycle, double signal, double weight, double coverage) {
            if (coverage < 0.5) return;
            double snr = signal / Math.sqrt(weight);
            count++;
            outliers += Math.abs(snr) > 3 ? 1 : 0;
            squares += snr * snr;
            cubes += snr * snr * snr;
            deepest = Math.max(deepest, snr);
            highest = Math.max(highest, -snr);
        }

        double scatter() {
            return count == 0 ? 1 : Math.sqrt(squares / count);
        }
    }
}
