package org.earthshade.cli;

import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves the site and the REST API.", mixinStandardHelpOptions = true)
final class ServeCommand implements Runnable {
    private static final int LAST_PORT = 65_535;

    @Option(names = "--port", paramLabel = "PORT", description = "The port on 127.0.0.1 (default: 8080).")
    private @Nullable Integer port;

    @Mixin
    private DataFolder data;

    @Override
    public void run() {
        if (port != null) {
            if (port < 0 || port > LAST_PORT) {
                throw new InputException("The port must be between 0 and " + LAST_PORT + ".");
            }
            System.setProperty("quarkus.http.port", port.toString());
        }
        data.serve();
    }
}
