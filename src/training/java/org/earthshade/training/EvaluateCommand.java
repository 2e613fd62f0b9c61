package org.earthshade.training;

import picocli.CommandLine.Command;

@Command(
        name = "evaluate",
        description = "Measures the shipped models on data that they never trained on.",
        mixinStandardHelpOptions = true,
        subcommands = {})
final class EvaluateCommand {}
