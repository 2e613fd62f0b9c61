package org.earthshade.training;

import org.earthshade.bench.BenchCommand;
import org.earthshade.cli.Commands;
import picocli.CommandLine.Command;

/// The commands that need the offline profile.
@Command(
        name = "earthshade",
        subcommands = {TrainCommand.class, EvaluateCommand.class, BenchCommand.class})
public final class OfflineMain {
    public static void main(String[] args) {
        System.exit(Commands.of(new OfflineMain()).execute(args));
    }
}
