package org.earthshade.noise;

/// The weight of one event in one stretch, for a ladder of durations.
///
/// The spectrum predicts it. It is then corrected by the scatter that the matched filter really shows, so that a
/// signal-to-noise ratio means what it says even where the spectrum is wrong.
final class Sensitivity {
    private static final double SHORTEST_DAYS = 1.0 / 128;
    private static final int RUNGS = 17;
    private static final double RUNGS_PER_OCTAVE = 2;
    private static final int MOST_PROBES = 700;

    /// A rung with few independent events leans on the rung below, by as much as this many of them.
    private static final double PRIOR_EVENTS = 15;

    /// A night or two cannot tell its transit from its noise; it is taken to be this much worse than white.
    private static final double UNMEASURED_VARIANCE = 1.5;

    private static final double LEAST_SPARSE_SPAN_DAYS = 10;

    final double whiteWeightPerDay;
    private final double[] gains = new double[RUNGS];
    private final double[] weightsPerDay = new double[RUNGS];

    Sensitivity(StretchNoise stretch, RunningSums sums) {
        Grid grid = stretch.grid();
        Spectrum spectrum = stretch.spectrum();
        double cellDays = grid.cellDays;
        double fromDays = grid.startDays;
        double toDays = grid.endDays();
        whiteWeightPerDay = Whitened.TEMPLATE_SQUARES / (spectrum.whiteVariance * cellDays);
        boolean measurable = spectrum.measured || toDays - fromDays > LEAST_SPARSE_SPAN_DAYS;
        double variance = measurable ? 1 : UNMEASURED_VARIANCE;
        double[] probes = new double[MOST_PROBES];
        for (int rung = 0; rung < RUNGS; rung++) {
            double duration = SHORTEST_DAYS * Math.pow(2, rung / RUNGS_PER_OCTAVE);
            double weight = templateWeight(spectrum, Math.min(duration / cellDays, grid.cells / 2.0));
            if (measurable && duration > cellDays / 2) {
                double stride = Math.max(duration / 2, (toDays - fromDays) / (MOST_PROBES - 1));
                int count = 0;
                for (double time = fromDays + stride / 2; time < toDays; time += stride) {
                    double coverage = sums.templateCoverage(time, duration);
                    if (spectrum.measured ? isClear(sums, time, duration) : coverage > 0.02) {
                        probes[count++] = sums.templateSignal(time, duration) / Math.sqrt(weight * coverage);
                    }
                }
                double events = count * Math.min(1, stride / duration);
                double scatter = Scatter.clipped(probes, count);
                if (scatter > 0) variance *= Math.pow(scatter * scatter / variance, events / (events + PRIOR_EVENTS));
            }
            gains[rung] = 1 / variance;
            weightsPerDay[rung] = weight / variance / duration;
        }
    }

    /// Where a duration stands on the ladder.
    static double rung(double durationDays) {
        return Math.clamp(RUNGS_PER_OCTAVE * Math.log(durationDays / SHORTEST_DAYS) / Math.log(2), 0, RUNGS - 1.0001);
    }

    /// The factor on an event's signal.
    double gain(double rung) {
        return interpolate(gains, rung);
    }

    double weightPerDay(double rung) {
        return interpolate(weightsPerDay, rung);
    }

    /// Beside a gap the filter's scatter is less than its weight predicts, and would flatter the rest.
    private static boolean isClear(RunningSums sums, double timeDays, double durationDays) {
        return sums.coveredDays(timeDays - 1.5 * durationDays, timeDays + 1.5 * durationDays) > 0.85 * 3 * durationDays;
    }

    /// The covariance of two nested boxes follows from the weights of single ones.
    private static double templateWeight(Spectrum spectrum, double cells) {
        double inner = cells * Whitened.INNER_SHARE;
        double covariance = spectrum.meanBoxWeight((cells + inner) / 2) - spectrum.meanBoxWeight((cells - inner) / 2);
        return (spectrum.meanBoxWeight(cells) + spectrum.meanBoxWeight(inner) + 2 * covariance) / 4;
    }

    private static double interpolate(double[] table, double rung) {
        int below = (int) rung;
        return table[below] + (rung - below) * (table[below + 1] - table[below]);
    }
}
