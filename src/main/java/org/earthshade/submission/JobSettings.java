package org.earthshade.submission;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;

@ConfigMapping(prefix = "earthshade.jobs")
public interface JobSettings {
    /// Jobs that this instance runs at once; 0 leaves them all to other instances.
    @WithDefault("2")
    int workers();

    /// Unfinished jobs, over all instances, past which new ones are refused.
    @WithDefault("500")
    int queueCapacity();

    @WithDefault("10m")
    Duration timeLimit();

    /// How often a job is started before it is given up.
    @WithDefault("5")
    int tries();

    /// The age at which an unpublished upload is deleted. Without it, nothing is deleted unasked.
    Optional<Duration> retention();
}
