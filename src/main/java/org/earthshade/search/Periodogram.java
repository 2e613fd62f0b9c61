package org.earthshade.search;

import java.util.List;

/// The coarse pass's best signal-to-noise ratio in even steps of period, for plots.
public final class Periodogram {
    private static final int STEPS_PER_BAND = 200;

    private final double minPeriodDays;
    private final double stepsPerDay;
    private final float[] snr = new float[STEPS_PER_BAND];

    /// The whole range, in increasing period.
    public record Joined(double[] periodDays, float[] snr) {}

    Periodogram(double minPeriodDays, double maxPeriodDays) {
        this.minPeriodDays = minPeriodDays;
        stepsPerDay = STEPS_PER_BAND / (maxPeriodDays - minPeriodDays);
    }

    void raise(double fromDays, double toDays, double value) {
        int last = Math.min(STEPS_PER_BAND - 1, (int) Math.floor((toDays - minPeriodDays) * stepsPerDay));
        for (int i = Math.max(0, (int) ((fromDays - minPeriodDays) * stepsPerDay)); i <= last; i++) {
            snr[i] = Math.max(snr[i], (float) value);
        }
    }

    /// @param parts in increasing period; parts of the same range follow one another
    static Joined join(List<Periodogram> parts) {
        int length = STEPS_PER_BAND
                * (int) parts.stream()
                        .mapToDouble(p -> p.minPeriodDays)
                        .distinct()
                        .count();
        var joined = new Joined(new double[length], new float[length]);
        int at = -STEPS_PER_BAND;
        double lastStart = 0;
        for (Periodogram part : parts) {
            if (part.minPeriodDays != lastStart) at += STEPS_PER_BAND;
            lastStart = part.minPeriodDays;
            for (int i = 0; i < STEPS_PER_BAND; i++) {
                joined.periodDays[at + i] = part.minPeriodDays + (i + 0.5) / part.stepsPerDay;
                joined.snr[at + i] = Math.max(joined.snr[at + i], part.snr[i]);
            }
        }
        return joined;
    }
}
