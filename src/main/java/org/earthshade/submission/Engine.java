package org.earthshade.submission;

import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import org.earthshade.analysis.Pipeline;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/// The pipeline, loaded once and in the background. The server is not ready until its models have passed their checks.
@Singleton
@Readiness
@Default
final class Engine implements HealthCheck {
    private final CompletableFuture<Pipeline> pipeline = CompletableFuture.supplyAsync(
            Pipeline::load,
            task -> Thread.ofPlatform().name("model-loader").daemon().start(task));

    Pipeline pipeline() {
        return pipeline.join();
    }

    @Override
    public HealthCheckResponse call() {
        var response = HealthCheckResponse.named("models");
        return switch (pipeline.state()) {
            case SUCCESS -> response.up().build();
            case FAILED ->
                response.down()
                        .withData("cause", pipeline.exceptionNow().toString())
                        .build();
            case RUNNING, CANCELLED ->
                response.down().withData("cause", "loading").build();
        };
    }
}
