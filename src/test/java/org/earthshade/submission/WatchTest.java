package org.earthshade.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.earthshade.analysis.Progress.Stage;
import org.earthshade.input.InputException;
import org.junit.jupiter.api.Test;

class WatchTest {
    private final List<Double> reported = new ArrayList<>();
    private long millis;
    private boolean stopping;
    private boolean wanted = true;
    private final Watch watch = new Watch(
            Duration.ofSeconds(60),
            () -> millis * 1_000_000,
            () -> stopping,
            (_, fraction) -> reported.add(fraction) && wanted);

    private void updateAt(long moment) {
        millis = moment;
        watch.update(Stage.SEARCH, moment / 1000.0);
    }

    @Test
    void writesProgressFourTimesASecondHoweverOftenItIsTold() {
        for (int moment = 0; moment <= 1000; moment++) updateAt(moment);
        assertThat(reported).containsExactly(0.25, 0.5, 0.75, 1.0);
    }

    @Test
    void stopsAJobAtItsTimeLimit() {
        updateAt(60_000);
        assertThatThrownBy(() -> updateAt(60_001))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("60 s");
    }

    @Test
    void stopsAJobThatWasCancelled() {
        wanted = false;
        assertThatThrownBy(() -> updateAt(250)).isInstanceOf(Watch.Unwanted.class);
    }

    @Test
    void stopsAJobWhenTheServerStops() {
        stopping = true;
        assertThatThrownBy(() -> updateAt(1)).isInstanceOf(Watch.Interrupted.class);
    }
}
