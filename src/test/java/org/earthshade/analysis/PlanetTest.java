package org.earthshade.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import org.earthshade.astro.Constants;
import org.earthshade.astro.Measured;
import org.earthshade.astro.Star;
import org.earthshade.fit.TransitFit;
import org.junit.jupiter.api.Test;

class PlanetTest {
    private static final double EARTHS_RATIO = 1 / Constants.SUN_RADIUS_EARTHS;
    private static final Star MEASURED_SUN = new Star(1.0, 1.0, 5772.0, 0.04, 0.06, 58.0);

    @Test
    void earthsTransitOfTheSunGivesEarthWithErrorsInQuadrature() {
        Planet earth = Planet.of(transit(365.25), MEASURED_SUN);
        assertThat(earth.radiusEarths().value()).isCloseTo(1, within(1e-9));
        assertThat(earth.fluxEarths().value()).isCloseTo(1, within(1e-9));
        // 3% from the fit and 4% from the star; flux goes as R² T⁴ M^(-2/3). A thousand draws fix an error to a tenth.
        assertThat(earth.radiusEarths().error()).isCloseTo(0.05, within(0.005));
        assertThat(earth.fluxEarths().error()).isCloseTo(Math.sqrt(0.08 * 0.08 + 2 * 0.04 * 0.04), within(0.01));
        assertThat(earth.habitability().earthLeague()).isTrue();
        assertThat(earth.leagueProbability()).isGreaterThan(0.95);
    }

    @Test
    void aPlanetOnTheZonesEdgeHasEvenOdds() {
        // Flux goes as P^(-4/3), and the Sun's inner edge is at 1.774.
        assertThat(Planet.of(transit(365.25 * Math.pow(1.774, -0.75)), MEASURED_SUN)
                        .leagueProbability())
                .isCloseTo(0.5, within(0.03));
    }

    @Test
    void whatTheStarOrALoneTransitLeavesOpenIsNull() {
        assertThat(Planet.of(transit(365.25), Star.UNKNOWN)).isNull();
        Planet lone = Planet.of(transit(null), Star.SUN);
        assertThat(lone.radiusEarths()).isNotNull();
        assertThat(lone.fluxEarths()).isNull();
        assertThat(lone.leagueProbability()).isNull();
        assertThat(lone.assumptions()).anyMatch(note -> note.contains("radius has no stated error; 10%"));
        Planet sizeless = Planet.of(transit(365.25), Star.of(null, null, 5772.0));
        assertThat(sizeless.radiusEarths()).isNull();
        assertThat(sizeless.fluxEarths().value()).isCloseTo(1, within(0.01));
    }

    @Test
    void aStoredPlanetEqualsOneMadeAgain() throws IOException {
        var json = new ObjectMapper();
        String stored = json.writeValueAsString(Planet.of(transit(20.0), Star.SUN));
        assertThat(json.readValue(stored, Planet.class)).isEqualTo(Planet.of(transit(20.0), Star.SUN));
    }

    private static TransitFit transit(Double periodDays) {
        Measured unused = Measured.symmetric(1, 0.1);
        return new TransitFit(
                periodDays == null ? null : Measured.symmetric(periodDays, 1e-4),
                unused,
                unused,
                unused,
                unused,
                Measured.symmetric(EARTHS_RATIO, 0.03 * EARTHS_RATIO),
                periodDays == null ? null : Measured.symmetric(215, 20),
                0.4,
                0.25,
                1,
                1,
                List.of());
    }
}
