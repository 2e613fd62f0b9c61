package org.earthshade.training;

import org.earthshade.training.candidate.EvaluateReal;
import org.earthshade.training.habitability.HabitabilityEvaluation;
import org.earthshade.training.intervals.EvaluateIntervalsCommand;
import org.earthshade.training.paper.EvaluatePaperCommand;
import org.earthshade.training.paper.EvaluateTessCommand;
import picocli.CommandLine.Command;

@Command(
        name = "evaluate",
        description = "Measures the shipped models on data that they never trained on.",
        mixinStandardHelpOptions = true,
        subcommands = {
            EvaluateReal.class,
            HabitabilityEvaluation.class,
            EvaluatePaperCommand.class,
            EvaluateTessCommand.class,
            EvaluateIntervalsCommand.class
        })
final class EvaluateCommand {}
