package org.earthshade.model;

import java.util.List;

/// Where a model came from and how well it does. Stored beside NAME.onnx as NAME.card.json.
///
/// @param data what it was trained on, in words
/// @param trainer the library and recipe, in words
/// @param inputs the names of the input's columns, or one description for a series
public record ModelCard(
        String name,
        String purpose,
        String onnxSha256,
        String data,
        String trainer,
        long seed,
        String commit,
        List<String> inputs,
        List<String> outputs,
        List<Metric> metrics,
        List<String> limits) {

    /// @param method how it was measured, and on what unseen data
    public record Metric(String name, double value, String method) {}
}
