package org.earthshade.cli;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.earthshade.analysis.Version;
import org.earthshade.cli.survey.RankCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;

/// The entry point. Quarkus starts only for the commands that need it, so the others open no port and no database.
@QuarkusMain
@Command(
        name = "earthshade",
        description = "Finds transiting planets in light curves and scores how like Earth they are.",
        footer = "%nIn a checkout the launcher also has test, train, evaluate, bench and package.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Release.class,
        subcommands = {
            ServeCommand.class,
            SearchCommand.class,
            RankCommand.class,
            SimulateCommand.class,
            ScoreCommand.class,
            CatalogCommand.class,
            WarmUpCommand.class
        })
public final class Main {
    public static void main(String... args) {
        // Until Quarkus starts, the libraries' every debug record would be made and queued. Making the first looks up
        // the host's name, which can be slow, and which a native image cannot do on a virtual thread.
        Logger.getLogger("").setLevel(Level.WARNING);
        System.exit(Commands.of(new Main()).execute(args));
    }

    static final class Release implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Earthshade " + Version.CURRENT};
        }
    }
}
