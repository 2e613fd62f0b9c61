package org.earthshade.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.earthshade.analysis.Simulated.analyse;
import static org.earthshade.analysis.Simulated.planet;
import static org.earthshade.analysis.Simulated.star;

import java.util.List;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.Observation;
import org.earthshade.lightcurve.Observation.Centroids;
import org.earthshade.lightcurve.Observation.Mission;
import org.earthshade.lightcurve.Observation.Target;
import org.earthshade.simulation.Canvas;
import org.earthshade.simulation.Draws;
import org.earthshade.simulation.Eclipse;
import org.earthshade.simulation.Schedule;
import org.earthshade.transit.Ephemeris;
import org.earthshade.vetting.Check;
import org.earthshade.vetting.Verdict;
import org.junit.jupiter.api.Test;

/// Each vetting check stays quiet for a planet, and speaks up for the impostor that it is meant for.
class ChecksTest {
    private static final Eclipse PLANET = planet(1, 3.3, 0.06);

    @Test
    void aPlainPlanetPassesEveryCheck() {
        Candidate found = first(observed(sector().eclipse(PLANET).curve(), 0));
        assertThat(found.checks()).hasSize(9).allMatch(check -> check.outcome() == Check.Outcome.PASS);
    }

    @Test
    void twinStarsAreCaughtByOddAgainstEvenAndGetTheirWholePeriod() {
        Candidate found = first(sector().eclipse(planet(1, 6.6, 0.09)).eclipse(planet(4.3, 6.6, 0.075)));
        assertThat(warnings(found)).contains("Odd against even");
        assertThat(found.verdict()).isEqualTo(Verdict.ECLIPSING_BINARY);
        assertThat(found.periodDays()).isCloseTo(6.6, within(0.005));
    }

    @Test
    void anEccentricBinaryIsCaughtByItsSecondary() {
        Candidate found = first(sector().eclipse(planet(1, 5.1, 0.1)).eclipse(planet(2.9, 5.1, 0.05)));
        assertThat(warnings(found)).contains("Secondary eclipse");
        assertThat(found.verdict()).isEqualTo(Verdict.ECLIPSING_BINARY);
    }

    @Test
    void aGrazingStarIsCaughtByItsShapeAndSize() {
        assertThat(warnings(first(sector().eclipse(Eclipse.planet(new Ephemeris(1, 3.3), 0.5, 1.1, 1)))))
                .contains("Shape", "Size");
    }

    @Test
    void aDipTooLongForTheStarIsCaught() {
        assertThat(warnings(first(sector().eclipse(Eclipse.planet(new Ephemeris(1, 5.3), 0.06, 0, 0.05)))))
                .contains("Duration against the star");
    }

    @Test
    void dipsOfChangingDepthAreCaught() {
        assertThat(warnings(first(sector().eclipse(PLANET).eclipse(planet(4.3, 19.8, 0.045)))))
                .contains("Transit to transit");
    }

    @Test
    void dipsAtTheSpacecraftsPeriodBesideItsGapsAreCaught() {
        var curve = star(Schedule.tess(2, 10), 200)
                .eclipse(planet(12.48, 13.7, 0.05))
                .curve();
        assertThat(warnings(first(observed(curve, 0)))).contains("Spacecraft periods", "Nearness to gaps");
    }

    @Test
    void aNeighboursEclipseIsCaughtByTheCentroid() {
        assertThat(warnings(first(observed(sector().eclipse(PLANET).curve(), 2))))
                .containsExactly("Centroid shift");
    }

    private static Canvas sector() {
        return star(Schedule.tess(1, 10), 200);
    }

    /// From TESS, with the dimming star this far from the light's centre.
    private static Observation observed(LightCurve curve, double sourcePixels) {
        var draws = new Draws(1);
        var centroids = new Centroids(new float[curve.size()], new float[curve.size()]);
        for (int i = 0; i < curve.size(); i++) {
            centroids.columnPixels()[i] =
                    (float) (500 + (curve.flux()[i] - 1) * sourcePixels + 0.002 * draws.gaussian());
            centroids.rowPixels()[i] = (float) (300 + 0.002 * draws.gaussian());
        }
        return new Observation(
                curve,
                "BJD_TDB",
                Star.SUN,
                new Target(null, Mission.TESS, null, null),
                centroids,
                List.of(),
                List.of());
    }

    private static Candidate first(Canvas canvas) {
        return analyse(canvas.curve()).candidates().getFirst();
    }

    private static Candidate first(Observation observation) {
        return analyse(observation, AnalysisOptions.DEFAULTS).candidates().getFirst();
    }

    private static List<String> warnings(Candidate candidate) {
        return candidate.checks().stream()
                .filter(check -> check.outcome() == Check.Outcome.WARN)
                .map(Check::name)
                .toList();
    }
}
