package org.earthshade.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.earthshade.habitability.CobbDouglas;
import org.earthshade.habitability.Dossier;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Score;
import org.earthshade.habitability.Scorer;
import org.earthshade.habitability.reading.PlanetFields;
import org.earthshade.habitability.reading.PlanetFields.Relations;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.habitability.reading.SizeUnits;
import org.earthshade.input.InputException;
import org.earthshade.table.Tables;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "score",
        description = "Scores a planet, or a table of planets, for likeness to Earth.",
        footer = "%nEach value also has an error, such as --radius-error, which gives a probability of membership.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        modelTransformer = ScoreCommand.QuantityOptions.class)
final class ScoreCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "TABLE", description = "A published catalog, or a table of your own.")
    private @Nullable Path table;

    @Option(names = "--json", description = "Print one line of JSON for each planet.")
    private boolean json;

    @Option(names = "--name", paramLabel = "NAME", description = "What to call the planet.")
    private String name = "";

    @Option(names = "--units", paramLabel = "earth|jupiter", description = "Of a radius and mass that state none.")
    private @Nullable SizeUnits units;

    @Option(
            names = "--relations",
            paramLabel = "current|paper",
            description = "The relations that estimate a missing mass, radius or temperature.")
    private Relations relations = Relations.CURRENT;

    @Option(
            names = "--cdhs-inputs",
            paramLabel = "X",
            split = ",",
            description = "Instead of a planet: the Cobb-Douglas maximum of two to nine values in Earth's units.")
    private double @Nullable [] cdhsInputs;

    /// An option for each quantity and for its error, named as the form's fields are.
    static final class QuantityOptions implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            for (Quantity quantity : Quantity.values()) {
                String option =
                        "--" + quantity.field().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
                String unit = quantity.unit().isEmpty() ? "" : ", in " + quantity.unit();
                command.addOption(number(option)
                        .description("The " + quantity.label() + unit + ".")
                        .build());
                command.addOption(number(option + "-error").hidden(true).build());
            }
            return command;
        }

        private static OptionSpec.Builder number(String option) {
            return OptionSpec.builder(option).type(String.class).paramLabel("N");
        }
    }

    @Override
    public Integer call() throws IOException {
        var fields = new HashMap<String, String>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (option.paramLabel().equals("N")) fields.put(option.longestName(), option.getValue());
        }
        if (Stream.of(table != null, !fields.isEmpty(), cdhsInputs != null)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new InputException("Give either a table or one planet's values, such as"
                    + " --radius 1.1 --flux 0.7 --star-teff 3050. See earthshade score --help.");
        }
        PrintWriter out = spec.commandLine().getOut();
        try {
            if (table != null) return scoreTable(PlanetTable.of(Tables.read(table), units), out);
            if (cdhsInputs != null) maximise(cdhsInputs, out);
            else scorePlanet(fields, out);
            return 0;
        } finally {
            out.flush();
        }
    }

    private void scorePlanet(Map<String, String> fields, PrintWriter out) throws IOException {
        fields.put(PlanetFields.NAME, name);
        if (units != null) fields.put(PlanetFields.UNITS, units.name());
        Dossier dossier = Dossier.of(PlanetFields.parse(fields).planet(), relations.derivation());
        if (json) printLines(Stream.of(dossier), out);
        else ScoreText.print(dossier, out);
    }

    private int scoreTable(PlanetTable read, PrintWriter out) throws IOException {
        Stream<Score> scores = Scorer.stream(read.planets(), relations.derivation());
        if (json) printLines(Stream.concat(scores, read.badRows().stream()), out);
        else ScoreText.print(scores, out);
        out.flush();
        ScoreText.printRemarks(read, spec.commandLine().getErr()::println);
        return read.planets().isEmpty() ? 1 : 0;
    }

    private void maximise(double[] inputs, PrintWriter out) throws IOException {
        var optima = CobbDouglas.Optima.of(inputs);
        if (json) printLines(Stream.of(optima), out);
        else ScoreText.print(optima, out);
    }

    private static void printLines(Stream<?> values, PrintWriter out) throws IOException {
        var writer = new ObjectMapper()
                .writer()
                .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .withRootValueSeparator("\n");
        try (var lines = writer.writeValues(out)) {
            values.forEachOrdered(value -> {
                try {
                    lines.write(value);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
        out.println();
    }
}
