package org.earthshade.training;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.util.List;
import java.util.stream.LongStream;

/// Writes a chain of ONNX operators: each takes the last one's output, and constants.
public final class OnnxGraph {
    private static final int IR_VERSION = 8;
    private static final int OPSET = 17;

    private final GraphProto.Builder graph = GraphProto.newBuilder();
    private String last = "input";

    /// @param sampleShape of one sample; the batch axis comes before it
    public OnnxGraph(String name, long... sampleShape) {
        graph.setName(name).addInput(batchOf(last, sampleShape));
    }

    public OnnxGraph sub(float[] columns) {
        return node("Sub", List.of(), constant(columns, columns.length));
    }

    public OnnxGraph mul(float[] columns) {
        return node("Mul", List.of(), constant(columns, columns.length));
    }

    public OnnxGraph add(float[] columns) {
        return node("Add", List.of(), constant(columns, columns.length));
    }

    /// @param weights one row for each output
    public OnnxGraph gemm(float[] weights, float[] bias) {
        var transposed = AttributeProto.newBuilder()
                .setName("transB")
                .setType(AttributeType.INT)
                .setI(1)
                .build();
        return node(
                "Gemm",
                List.of(transposed),
                constant(weights, bias.length, weights.length / bias.length),
                constant(bias, bias.length));
    }

    /// An unpadded convolution along the last axis of (batch, channel, 1, time). ONNX Runtime runs this two-dimensional
    /// form twice as fast as the one-dimensional one.
    ///
    /// @param weights by output channel, input channel and tap
    public OnnxGraph conv(float[] weights, float[] bias, int taps, int stride) {
        var strides = AttributeProto.newBuilder()
                .setName("strides")
                .setType(AttributeType.INTS)
                .addInts(1)
                .addInts(stride)
                .build();
        return node(
                "Conv",
                List.of(strides),
                constant(weights, bias.length, weights.length / bias.length / taps, 1, taps),
                constant(bias, bias.length));
    }

    public OnnxGraph batchNorm(float[] scale, float[] shift, float[] mean, float[] variance) {
        int channels = scale.length;
        return node(
                "BatchNormalization",
                List.of(),
                constant(scale, channels),
                constant(shift, channels),
                constant(mean, channels),
                constant(variance, channels));
    }

    public OnnxGraph relu() {
        return node("Relu", List.of());
    }

    public OnnxGraph flatten() {
        return node("Flatten", List.of());
    }

    public OnnxGraph softmax() {
        return node("Softmax", List.of());
    }

    /// The file's bytes, with the last operator as the output.
    public byte[] toBytes(int outputColumns) {
        return ModelProto.newBuilder()
                .setIrVersion(IR_VERSION)
                .setProducerName("earthshade")
                .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPSET))
                .setGraph(graph.clone().addOutput(batchOf(last, outputColumns)))
                .build()
                .toByteArray();
    }

    private OnnxGraph node(String operator, List<AttributeProto> attributes, String... constants) {
        String output = operator + graph.getNodeCount();
        graph.addNode(NodeProto.newBuilder()
                .setOpType(operator)
                .addInput(last)
                .addAllInput(List.of(constants))
                .addAllAttribute(attributes)
                .addOutput(output));
        last = output;
        return this;
    }

    private String constant(float[] values, long... shape) {
        var tensor = TensorProto.newBuilder()
                .setName("constant" + graph.getInitializerCount())
                .setDataType(TensorProto.DataType.FLOAT_VALUE)
                .addAllDims(LongStream.of(shape).boxed().toList());
        for (float value : values) tensor.addFloatData(value);
        graph.addInitializer(tensor);
        return tensor.getName();
    }

    private static ValueInfoProto batchOf(String name, long... sampleShape) {
        var shape = TensorShapeProto.newBuilder();
        shape.addDimBuilder().setDimParam("batch");
        for (long size : sampleShape) shape.addDimBuilder().setDimValue(size);
        var type = TypeProto.Tensor.newBuilder()
                .setElemType(TensorProto.DataType.FLOAT_VALUE)
                .setShape(shape);
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(type))
                .build();
    }
}
