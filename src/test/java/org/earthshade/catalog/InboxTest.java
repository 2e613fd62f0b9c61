package org.earthshade.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.earthshade.archive.nasa.MockNasa;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.input.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InboxTest {
    @TempDir
    Path folder;

    @Test
    void aChangeArrivesWholeAndLeavesNoFile() throws Exception {
        Change change = Change.adding(
                List.of(PlanetTable.read(Files.writeString(folder.resolve("a.csv"), MockNasa.planets(3)))));
        assertThat(exchange(change, received -> String.valueOf(received.equals(change))))
                .isEqualTo("true");
        assertThat(folder.resolve("catalog-inbox")).isEmptyDirectory();
    }

    @Test
    void theServersRefusalReachesTheCommand() {
        assertThatThrownBy(() -> exchange(Change.NONE, _ -> {
                    throw new InputException("No such source.");
                }))
                .hasCauseInstanceOf(InputException.class)
                .hasRootCauseMessage("No such source.");
    }

    private String exchange(Change change, Function<Change, String> server) throws Exception {
        var command = new FutureTask<>(() -> new Inbox(folder).send(change));
        Thread.startVirtualThread(command);
        while (!command.isDone()) {
            new Inbox(folder).serve(server);
            Thread.sleep(10);
        }
        return command.get();
    }
}
