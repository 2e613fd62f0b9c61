package org.earthshade.model;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// How one detector did on the test of Zucker & Giryes 2018, as `evaluate paper` stores it.
///
/// @param models the ONNX files that it ran
public record PaperEvaluation(Detector detector, int pairs, List<Model> models, Result clean, Result artifacts) {
    public static final double FALSE_POSITIVE_RATE = 0.01;

    public enum Detector {
        BASELINE("Baseline"),
        NETWORK("Paper's CNN"),
        SERVED("Served CNN"),
        PIPELINE("Earthshade");

        private final String label;

        Detector(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        /// Under `models/`.
        public String file() {
            return "evaluation/paper-" + name().toLowerCase(Locale.ROOT) + ".json";
        }
    }

    /// The paper's bias study: what misses, or false alarms, are plotted against.
    public enum Bias {
        MISS_SNR("Effective signal-to-noise ratio, α"),
        MISS_RED("Red noise over total, As/σ"),
        MISS_SPOTS("Spots over total, Aq/σ"),
        MISS_WHITE("White noise over total, Aw/σ"),
        MISS_RED_TIME("Red timescale over duration, λs/D"),
        MISS_ROTATION("Rotation over period, Tq/P"),
        MISS_SPOT_LIFE("Spot life over period, λq/P"),
        ALARM_RED(MISS_RED.label),
        ALARM_SPOTS(MISS_SPOTS.label),
        ALARM_WHITE(MISS_WHITE.label),
        ALARM_RED_TIME("Red timescale over rotation, λs/Tq");

        private final String label;

        Bias(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        public boolean countsMisses() {
            return name().startsWith("MISS");
        }
    }

    public record Model(String name, String sha256) {}

    /// @param detected at [#FALSE_POSITIVE_RATE]
    /// @param rightPeriod of the detected; null for a detector that gives no period
    /// @param reliability null for a detector that gives no probability
    public record Result(
            Share detected,
            int misses,
            int falseAlarms,
            @Nullable Share rightPeriod,
            @Nullable Reliability reliability,
            Curve roc,
            List<Panel> biases) {}

    /// A share against something, with its 95% interval.
    public record Curve(double[] x, double[] y, double[] low, double[] high) {
        public static Curve of(double[] x, List<Share> shares) {
            return new Curve(
                    x,
                    shares.stream().mapToDouble(Share::value).toArray(),
                    shares.stream().mapToDouble(Share::low).toArray(),
                    shares.stream().mapToDouble(Share::high).toArray());
        }
    }

    public record Panel(Bias bias, Curve rate) {}
}
