package org.earthshade.noise;

import java.util.List;
import java.util.function.UnaryOperator;
import org.earthshade.astro.Cores;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;

/// The noise of a whole light curve, with some windows of it left out.
public final class NoiseModel {
    private final LightCurve curve;
    private final List<StretchNoise> stretches;
    private final Cores cores;

    private NoiseModel(LightCurve curve, List<StretchNoise> stretches, Cores cores) {
        this.curve = curve;
        this.stretches = stretches;
        this.cores = cores;
    }

    public static NoiseModel learn(LightCurve curve, Cores cores) {
        var stretches = cores.map(Stretches.of(curve), segment -> StretchNoise.learn(new Grid(curve, segment)));
        if (stretches.isEmpty()) {
            throw new InputException("The light curve has too few points close together to measure its noise.");
        }
        return new NoiseModel(curve, stretches, cores);
    }

    /// Learns the noise again from the data outside the windows: a strong transit inflates the first estimate.
    public NoiseModel relearn(List<Window> windows) {
        return map(stretch -> stretch.relearn(windows));
    }

    /// The same noise, with these windows left out in place of the present ones.
    public NoiseModel without(List<Window> windows) {
        return map(stretch -> stretch.without(windows));
    }

    public Whitened whiten() {
        return new Whitened(stretches, cores);
    }

    public Trend trend() {
        double[] level = curve.flux().clone();
        boolean[] sound = new boolean[level.length];
        for (StretchNoise stretch : stretches) {
            Grid grid = stretch.grid();
            for (int j = 0; j < grid.positions.length; j++) {
                double position = Math.clamp(grid.positions[j], 0, grid.cells - 1.0);
                int cell = (int) position;
                double before = stretch.trend(cell);
                int i = grid.segment.from() + j;
                level[i] = grid.line(grid.positions[j]) + before + (position - cell) * (stretch.trend(cell + 1) - before);
                sound[i] = !grid.spikes[j] && !stretch.artifacts()[grid.cellOf(j)];
            }
        }
        return new Trend(curve, level, sound);
    }

    private NoiseModel map(UnaryOperator<StretchNoise> change) {
        return new NoiseModel(curve, cores.map(stretches, change), cores);
    }
}
