package org.earthshade.model;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/// The models that ship in `models/`.
public final class Models {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Models() {}

    public static ModelCard card(String name) {
        return json(name + ".card.json", ModelCard.class);
    }

    /// A card or a stored evaluation in `models/`.
    public static <T> T json(String file, Class<T> type) {
        try {
            return JSON.readValue(resource(file), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Loads a model, refusing one that its card does not describe or that was trained on other inputs.
    public static OnnxModel load(String name, List<String> inputs) {
        ModelCard card = card(name);
        byte[] onnx = resource(name + ".onnx");
        if (!sha256(onnx).equals(card.onnxSha256())) {
            throw new IllegalStateException(name + ".onnx does not have the hash on its card");
        }
        if (!card.inputs().equals(inputs)) {
            throw new IllegalStateException(name + " was trained on other inputs than this code gives it: retrain it");
        }
        return new OnnxModel(onnx);
    }

    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256", e);
        }
    }

    /// The bytes of a file in `models/`.
    public static byte[] resource(String file) {
        try (var in = Models.class.getResourceAsStream("/models/" + file)) {
            if (in == null) throw new IllegalStateException("models/" + file + " is missing from this build");
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
