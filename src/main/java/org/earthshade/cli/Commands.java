package org.earthshade.cli;

import org.earthshade.input.InputException;
import picocli.CommandLine;

/// How every command is run: bad input ends in its message and exit status 1, without a stack trace.
public final class Commands {
    private Commands() {}

    public static CommandLine of(Object root) {
        return new CommandLine(root)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, _) -> {
                    if (!(failure instanceof InputException)) throw failure;
                    command.getErr().println(failure.getMessage());
                    return 1;
                });
    }
}
