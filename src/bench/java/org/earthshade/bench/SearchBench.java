package org.earthshade.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.earthshade.analysis.AnalysisOptions;
import org.earthshade.analysis.Pipeline;
import org.earthshade.analysis.Progress;
import org.earthshade.analysis.Screening;
import org.earthshade.astro.Cores;
import org.earthshade.astro.Robust;
import org.earthshade.astro.Star;
import org.earthshade.bench.Workload.Trial;
import org.earthshade.lightcurve.FitsCurve;
import org.earthshade.lightcurve.ReadOptions;
import org.earthshade.noise.NoiseModel;
import org.earthshade.noise.Whitened;
import org.earthshade.search.Detection;
import org.earthshade.search.Events;
import org.earthshade.search.PeriodRange;
import org.earthshade.search.PeriodicSearch;
import org.earthshade.search.Refiner;
import org.earthshade.search.Signal;

/// The search's speed and thoroughness on one workload, warm and on one thread.
record SearchBench(Workload workload, int trials) {
    static final double PLAIN_SNR = 20;
    private static final double FAINT_SNR = 8;

    /// @param searchMs the median of `timingsMs.search`, for one candidate
    /// @param keptShare the mean share of the ideal ratio to noise that the found template has
    record Speed(double searchMs, double keptShare) {}

    /// @param findable signals that an exhaustive search would rank first and call significant
    record Losses(int findable, int lost) {}

    Speed speed() {
        double[] times = new double[trials];
        double kept = 0;
        for (int i = 0; i < trials; i++) {
            Trial trial = workload.trial(i, PLAIN_SNR);
            var findings = Screening.of(trial.curve(), Star.SUN, workload.options(1), Cores.ONE, Progress.NONE)
                    .findings();
            times[i] = findings.searchMs();
            kept += findings.detections().stream()
                    .map(Detection::signal)
                    .max(Comparator.comparingDouble(Signal::snr))
                    .map(signal -> keptShare(trial, signal))
                    .orElse(0.0);
        }
        return new Speed(Robust.median(times), kept / trials);
    }

    /// The median time of a whole analysis, from a FITS file, with the default number of candidates.
    double analysisMs(Pipeline pipeline) throws IOException {
        double[] times = new double[trials];
        Path file = Files.createTempFile("earthshade", ".fits");
        try {
            for (int i = 0; i < trials; i++) {
                var files = List.of(FitsCurve.write(workload.trial(i, PLAIN_SNR).curve(), file));
                AnalysisOptions options = workload.options(AnalysisOptions.DEFAULT_MAX_CANDIDATES);
                long start = System.nanoTime();
                pipeline.analyse("", files, ReadOptions.AUTO, options, Progress.NONE);
                times[i] = (System.nanoTime() - start) / 1e6;
            }
        } finally {
            Files.delete(file);
        }
        return Robust.median(times);
    }

    /// An exhaustive search would reach the peak at the true ephemeris, so the exact filter is started there.
    /// A signal is lost if that peak beats what the blind search returned.
    Losses losses() {
        int findable = 0;
        int lost = 0;
        var range = new PeriodRange(Workload.MIN_PERIOD_DAYS, workload.maxPeriodDays);
        for (int i = 0; i < trials; i++) {
            Trial trial = workload.trial(i, FAINT_SNR);
            Whitened curve = NoiseModel.learn(trial.curve(), Cores.ONE).whiten();
            Signal truth = new Refiner(curve, range)
                    .polish(new Events(curve)
                            .measure(
                                    trial.planet().ephemeris(),
                                    trial.planet().shape().durationDays()));
            Optional<Signal> blind = new PeriodicSearch(curve, range, 1.0, Cores.ONE).best(_ -> true);
            boolean found = blind.filter(signal -> Math.abs(signal.periodDays() / truth.periodDays() - 1) < 0.005)
                    .isPresent();
            if (!truth.isSignificant()
                    || (!found
                            && blind.filter(signal -> signal.evidence() > truth.evidence())
                                    .isPresent())) {
                continue;
            }
            findable++;
            lost += found ? 0 : 1;
        }
        return new Losses(findable, lost);
    }

    /// The cosine between the true transits and the template that was found, each averaged over the exposure.
    private static double keptShare(Trial trial, Signal signal) {
        double exposure = trial.curve().segments().getFirst().cadenceDays();
        double[] template = new double[trial.dips().length];
        double product = 0;
        for (int i = 0; i < template.length; i++) {
            double offset = Math.abs(signal.ephemeris().offsetDays(trial.curve().timeDays()[i]));
            for (double half :
                    new double[] {signal.durationDays() / 2, Whitened.INNER_SHARE * signal.durationDays() / 2}) {
                template[i] +=
                        Math.max(0, Math.min(offset + exposure / 2, half) - Math.max(offset - exposure / 2, -half));
            }
            product += template[i] * trial.dips()[i];
        }
        return product / Workload.norm(template) / Workload.norm(trial.dips());
    }
}
