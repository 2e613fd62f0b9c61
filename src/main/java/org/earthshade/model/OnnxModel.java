package org.earthshade.model;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.nio.FloatBuffer;
import java.util.Map;

/// One ONNX graph with a float input whose first axis is the batch, and whose last output is a float matrix.
/// Safe to share between threads; each call runs on its caller's thread.
public final class OnnxModel implements AutoCloseable {
    private static final OrtEnvironment RUNTIME = silentRuntime();

    private final OrtSession session;
    private final String inputName;
    private final long[] inputShape;

    public OnnxModel(byte[] onnx) {
        try (var options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(1);
            options.setInterOpNumThreads(1);
            session = RUNTIME.createSession(onnx, options);
            var input = session.getInputInfo().values().iterator().next();
            inputName = input.getName();
            inputShape = ((TensorInfo) input.getInfo()).getShape();
        } catch (OrtException e) {
            throw new IllegalStateException("The model does not load: " + e.getMessage(), e);
        }
    }

    /// One row of outputs for each row of inputs. A row is one sample, flattened.
    public float[][] run(float[]... rows) {
        if (rows.length == 0) return new float[0][];
        var flat = FloatBuffer.allocate(rows.length * rows[0].length);
        for (float[] row : rows) flat.put(row);
        long[] shape = inputShape.clone();
        shape[0] = rows.length;
        try (var input = OnnxTensor.createTensor(RUNTIME, flat.flip(), shape);
                var outputs = session.run(Map.of(inputName, input))) {
            return (float[][]) outputs.get(outputs.size() - 1).getValue();
        } catch (OrtException e) {
            throw new IllegalStateException("The model failed: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }

    private static OrtEnvironment silentRuntime() {
        var runtime = OrtEnvironment.getEnvironment();
        try {
            runtime.setTelemetry(false);
        } catch (OrtException e) {
            throw new IllegalStateException("Telemetry could not be turned off", e);
        }
        return runtime;
    }
}
