package org.earthshade.noise;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.earthshade.astro.Cores;
import org.earthshade.input.InputException;
import org.earthshade.lightcurve.LightCurve;

/// The noise of a whole light curve, with some windows of it left out.
public final class NoiseModel {
    private final LightCurve curve;
    private final List<Stretch> stretches;
    private final Cores cores;

    private NoiseModel(LightCurve curve, List<Stretch> stretches, Cores cores) {
        this.curve = curve;
        this.stretches = stretches;
        this.cores = cores;
    }

    public static NoiseModel learn(LightCurve curve, Cores cores) {
        var stretches = cores.map(
                Stretches.of(curve),
                segment -> Stretch.calibrated(StretchNoise.learn(new Grid(curve, segment)), List.of()));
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
        return new Whitened(stretches);
    }

    /// Whitened, with each stretch's days in random order, so that nothing periodic is left.
    public Whitened shuffled(RandomGenerator random, boolean inverted) {
        return new Whitened(stretches.stream()
                .map(stretch -> stretch.shuffled(random, inverted))
                .toList());
    }

    public Trend trend() {
        double[] level = curve.flux().clone();
        boolean[] sound = new boolean[level.length];
        for (Stretch stretch : stretches) {
            StretchNoise noise = stretch.noise();
            Grid grid = noise.grid();
            for (int i = grid.segment.from(); i < grid.segment.to(); i++) {
                double position = grid.position(curve.timeDays()[i]);
                int cell = (int) position;
                double before = noise.trend(cell);
                level[i] = grid.line(position) + before + (position - cell) * (noise.trend(cell + 1) - before);
                sound[i] = !grid.spikes[i - grid.segment.from()] && !noise.artifacts()[(int) (position + 0.5)];
            }
        }
        return new Trend(curve, level, sound);
    }

    private NoiseModel map(UnaryOperator<Stretch> change) {
        return new NoiseModel(curve, cores.map(stretches, change), cores);
    }
}
