package org.earthshade.lightcurve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.earthshade.lightcurve.LightCurve.Segment;

/// Some of a curve's samples.
public final class Subset {
    private final int[] kept;
    private final LightCurve curve;

    public Subset(LightCurve whole, IntPredicate keep) {
        int[] indices = new int[whole.size()];
        int count = 0;
        var segments = new ArrayList<Segment>();
        for (Segment segment : whole.segments()) {
            int from = count;
            for (int i = segment.from(); i < segment.to(); i++) {
                if (keep.test(i)) indices[count++] = i;
            }
            if (count > from) segments.add(new Segment(from, count, segment.cadenceDays()));
        }
        kept = Arrays.copyOf(indices, count);
        curve = new LightCurve(of(whole.timeDays()), of(whole.flux()), segments);
    }

    public LightCurve curve() {
        return curve;
    }

    /// The same samples of another series.
    public double[] of(double[] series) {
        double[] part = new double[kept.length];
        for (int i = 0; i < part.length; i++) part[i] = series[kept[i]];
        return part;
    }

    public float[] of(float[] series) {
        float[] part = new float[kept.length];
        for (int i = 0; i < part.length; i++) part[i] = series[kept[i]];
        return part;
    }
}
