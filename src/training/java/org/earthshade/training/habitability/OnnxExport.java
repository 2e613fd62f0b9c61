package org.earthshade.training.habitability;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ml.dmlc.xgboost4j.java.XGBoostError;
import org.earthshade.training.OnnxGraph;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.classification.Label;
import org.tribuo.common.xgboost.XGBoostModel;

/// Writes boosted trees and nearest neighbours as ONNX, which Tribuo does for neither.
final class OnnxExport {
    private static final String ML_DOMAIN = "ai.onnx.ml";
    private static final String OUTPUT = "output";

    private final ModelProto.Builder file;
    private final GraphProto.Builder graph;
    private final String input;

    private OnnxExport(String name, int inputs, int outputs) throws IOException {
        file = ModelProto.parseFrom(new OnnxGraph(name, inputs).toBytes(outputs)).toBuilder();
        graph = file.getGraphBuilder();
        input = graph.getInput(0).getName();
        graph.getOutputBuilder(0).setName(OUTPUT);
    }

    /// Class probabilities. Tribuo numbers features and classes its own way; the file has them in the order given.
    static byte[] trees(Model<Label> model, List<String> inputs, List<String> classes) throws IOException {
        var table = new TreeTable(model, inputs, classes);
        try {
            String[] dumps = ((XGBoostModel<Label>) model)
                    .getInnerModels()
                    .getFirst()
                    .getModelDump((String) null, false, "json");
            var json = new ObjectMapper();
            for (int tree = 0; tree < dumps.length; tree++) table.add(tree, json.readTree(dumps[tree]));
        } catch (XGBoostError e) {
            throw new IllegalStateException("XGBoost could not write out its trees", e);
        }
        var export = new OnnxExport("trees", inputs.size(), classes.size());
        export.file.addOpsetImportBuilder().setDomain(ML_DOMAIN).setVersion(3);
        NodeProto.Builder ensemble = export.node("TreeEnsembleRegressor", OUTPUT, export.input)
                .setDomain(ML_DOMAIN)
                .addAttribute(integer("n_targets", classes.size()))
                .addAttribute(
                        attribute("post_transform", AttributeType.STRING).setS(ByteString.copyFromUtf8("SOFTMAX")));
        table.columns.values().forEach(ensemble::addAttribute);
        return export.file.build().toByteArray();
    }

    /// Each class's share of the votes of the nearest examples, which have one feature.
    static byte[] nearest(List<Example<Label>> examples, int neighbours, List<String> classes) throws IOException {
        var export = new OnnxExport("nearest", 1, classes.size());
        var known = export.constant("known", TensorProto.DataType.FLOAT_VALUE).addDims(examples.size());
        var ballots = export.constant("ballots", TensorProto.DataType.FLOAT_VALUE)
                .addDims(examples.size())
                .addDims(classes.size());
        for (Example<Label> example : examples) {
            known.addFloatData((float) example.iterator().next().getValue());
            for (String label : classes) ballots.addFloatData(label.equals(Learning.label(example)) ? 1 : 0);
        }
        export.constant("k", TensorProto.DataType.INT64_VALUE).addDims(1).addInt64Data(neighbours);
        export.node("Sub", "offsets", export.input, "known");
        export.node("Abs", "distances", "offsets");
        export.node("TopK", "least", "distances", "k").addOutput("nearest").addAttribute(integer("largest", 0));
        export.node("Gather", "votes", "ballots", "nearest");
        export.node("ReduceMean", OUTPUT, "votes")
                .addAttribute(attribute("axes", AttributeType.INTS).addInts(1))
                .addAttribute(integer("keepdims", 0));
        return export.file.build().toByteArray();
    }

    private NodeProto.Builder node(String operator, String output, String... inputs) {
        return graph.addNodeBuilder().setOpType(operator).addOutput(output).addAllInput(List.of(inputs));
    }

    private TensorProto.Builder constant(String name, int type) {
        return graph.addInitializerBuilder().setName(name).setDataType(type);
    }

    private static AttributeProto.Builder attribute(String name, AttributeType type) {
        return AttributeProto.newBuilder().setName(name).setType(type);
    }

    private static AttributeProto.Builder integer(String name, long value) {
        return attribute(name, AttributeType.INT).setI(value);
    }

    /// ONNX holds a forest as parallel lists, with one entry for each node or leaf.
    private static final class TreeTable {
        private final Map<String, AttributeProto.Builder> columns = new LinkedHashMap<>();
        private final Model<Label> model;
        private final List<String> inputs;
        private final List<String> classes;

        TreeTable(Model<Label> model, List<String> inputs, List<String> classes) {
            this.model = model;
            this.inputs = inputs;
            this.classes = classes;
        }

        void add(int tree, JsonNode node) {
            boolean leaf = node.has("leaf");
            int id = node.get("nodeid").asInt();
            ints("nodes_treeids", tree);
            ints("nodes_nodeids", id);
            ints("nodes_featureids", leaf ? 0 : column(node.get("split").asText()));
            ints("nodes_truenodeids", node.path("yes").asInt());
            ints("nodes_falsenodeids", node.path("no").asInt());
            ints("nodes_missing_value_tracks_true", !leaf && node.get("missing").equals(node.get("yes")) ? 1 : 0);
            list("nodes_values", AttributeType.FLOATS)
                    .addFloats(node.path("split_condition").floatValue());
            list("nodes_modes", AttributeType.STRINGS).addStrings(ByteString.copyFromUtf8(leaf ? "LEAF" : "BRANCH_LT"));
            if (leaf) {
                // Each round grows one tree for each class, in turn.
                Label label = model.getOutputIDInfo().getOutput(tree % classes.size());
                ints("target_treeids", tree);
                ints("target_nodeids", id);
                ints("target_ids", classes.indexOf(label.getLabel()));
                list("target_weights", AttributeType.FLOATS)
                        .addFloats(node.get("leaf").floatValue());
            }
            node.path("children").forEach(child -> add(tree, child));
        }

        /// @param split such as "f3"
        private int column(String split) {
            return inputs.indexOf(model.getFeatureIDMap()
                    .get(Integer.parseInt(split.substring(1)))
                    .getName());
        }

        private void ints(String name, int value) {
            list(name, AttributeType.INTS).addInts(value);
        }

        private AttributeProto.Builder list(String name, AttributeType type) {
            return columns.computeIfAbsent(name, _ -> attribute(name, type));
        }
    }
}
