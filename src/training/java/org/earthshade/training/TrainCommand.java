package org.earthshade.training;

import org.earthshade.training.candidate.TrainCandidate;
import org.earthshade.training.habitability.ClassTraining;
import org.earthshade.training.habitability.RuleTraining;
import org.earthshade.training.habitability.TreeTraining;
import org.earthshade.training.paper.TrainPaperCommand;
import picocli.CommandLine.Command;

@Command(
        name = "train",
        description = "Trains a model and writes it, with its card, to models/.",
        mixinStandardHelpOptions = true,
        subcommands = {
            TrainCandidate.class,
            ClassTraining.class,
            RuleTraining.class,
            TreeTraining.class,
            TrainPaperCommand.class
        })
final class TrainCommand {}
