package org.earthshade.cli.survey;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.earthshade.input.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "rank",
        description = "Prints a survey's ranked table as CSV, of the stars searched so far.",
        mixinStandardHelpOptions = true)
public final class RankCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The folder given to search --survey.")
    Path folder;

    @Spec
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        read().write(spec.commandLine().getOut());
        return 0;
    }

    private RankedTable read() {
        try {
            RankedTable table = new SurveyFolder(folder).rank();
            if (table.sources().isEmpty()) throw new InputException(folder + " holds no results of a survey.");
            return table;
        } catch (IOException | UncheckedIOException e) {
            throw new InputException("Cannot read a survey in " + folder + " (" + e + ").", e);
        }
    }
}
