package org.earthshade.training;

import picocli.CommandLine.Command;

@Command(
        name = "train",
        description = "Trains a model and writes it, with its card, to models/.",
        mixinStandardHelpOptions = true,
        subcommands = {})
final class TrainCommand {}
