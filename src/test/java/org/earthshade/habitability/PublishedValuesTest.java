package org.earthshade.habitability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.earthshade.habitability.Planets.completed;
import static org.earthshade.habitability.Planets.scored;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.earthshade.PublicData;
import org.earthshade.habitability.reading.PlanetTable;
import org.earthshade.table.Table;
import org.earthshade.table.Tables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedValuesTest {

    /// Saha et al. 2018, Tables 5-6. They print four to six decimals; their TRAPPIST-1 f used a density of 0.60.
    @ParameterizedTest
    @CsvSource(textBlock = """
            Kepler-186 f, 1.11, 0.90, 1.05, 226.7, 0.325, 3788, 1.075074, 1.086295, 1e-5, 6
            Proxima b,    1.12, 0.90, 1.06, 262.1, 0.701, 3042, 1.08297,  1.095255, 1e-5, 6
            GJ 163 c,     1.83, 1.19, 1.99, 320.1, 1.404, 3500,         , 1.754,    3e-4, 6
            TRAPPIST-1 b, 1.09, 0.67, 0.89, 396.5, 4.207, 2550, 1.0318,   1.0410,   1e-4, 5
            TRAPPIST-1 c, 1.06, 1.17, 1.14, 347.9, 2.245, 2550, 1.14084,  1.1589,   1e-4, 5
            TRAPPIST-1 d, 0.77, 0.90, 0.73, 292.4, 1.130, 2550, 0.9642,   0.8870,   1e-4, 5
            TRAPPIST-1 e, 0.92, 0.82, 0.83, 260.4, 0.654, 2550, 0.9722,   0.9093,   1e-4, 6
            TRAPPIST-1 f, 1.04, 0.59, 0.80, 229.7, 0.377, 2550, 0.9803,   0.9826,   2e-3, 6
            TRAPPIST-1 g, 1.13, 0.94, 1.09, 216.1, 0.255, 2550, 1.0951,   1.1085,   3e-4, 6
            TRAPPIST-1 h, 0.75, 0.81, 0.68, 181.8, 0.131, 2550, 0.9511,   0.8025,   1e-4, 5
            """)
    void thePapersPlanetsGetItsScoresAndClasses(
            String name,
            String radius,
            String density,
            String escape,
            String surfaceK,
            String flux,
            String teffK,
            Double drs,
            double crs,
            double tolerance,
            int habitabilityClass) {
        Score score = scored("radius=%s density=%s escapeVelocity=%s surfaceTemperature=%s flux=%s starTeff=%s"
                        .formatted(radius, density, escape, surfaceK, flux, teffK))
                .score();
        assertThat(score.habitability().cdhsCrs()).as(name).isCloseTo(crs, within(tolerance));
        if (drs != null) assertThat(score.habitability().cdhsDrs()).isCloseTo(drs, within(tolerance));
        assertThat(score.habitabilityClass()).isEqualTo(habitabilityClass);
    }

    @Test
    void proximasIndicesMatchTable1() {
        Dossier proxima = scored(
                "radius=1.12 mass=1.27 density=0.9 escapeVelocity=1.06 surfaceTemperature=262.1 flux=0.700522 starTeff=3042");
        var printed = within(1e-3);
        assertThat(proxima.score().habitability().esi()).isCloseTo(0.9088, printed);
        assertThat(proxima.score().habitability().esiRadiusFlux()).isCloseTo(0.8692, printed);
        assertThat(proxima.esiMassFlux()).isCloseTo(0.849, printed);
        assertThat(proxima.crs().massFlux().value()).isCloseTo(1.196, printed);
        assertThat(proxima.drs().massFlux().value()).isCloseTo(1.168, printed);
        assertThat(proxima.score().thermalClass()).isEqualTo(ThermalClass.PSYCHROPLANET);
        assertThat(proxima.score().methodsAgree()).isTrue();
    }

    @Test
    void theSunsZoneHasKopparapusEdges() {
        // Kopparapu et al. 2014 give the distances to two decimals.
        assertThat(ZoneEdge.RECENT_VENUS.distanceAu(5780, 1)).isCloseTo(0.75, within(0.005));
        assertThat(ZoneEdge.RUNAWAY_GREENHOUSE.distanceAu(5780, 1)).isCloseTo(0.95, within(0.005));
        assertThat(ZoneEdge.MAXIMUM_GREENHOUSE.distanceAu(5780, 1)).isCloseTo(1.68, within(0.005));
        assertThat(ZoneEdge.EARLY_MARS.distanceAu(5780, 1)).isCloseTo(1.77, within(0.005));
    }

    @Test
    void trappist1eHasItsKnownFollowUpMetrics() {
        FollowUp metrics = FollowUp.of(
                completed(
                        "radius=0.92 mass=0.692 starRadius=0.1192 starTeff=2566 semiMajorAxis=0.02925 starJMag=11.354 starKMag=10.296"));
        assertThat(metrics.tsm()).isCloseTo(20.1, within(0.05));
        assertThat(metrics.esm()).isCloseTo(0.194, within(0.001));
    }

    @Test
    void all663OfBorasScoresAndTheirLeagueComeBack() {
        Map<String, Score> ours =
                scores("phl_ec_2014.csv").stream().collect(Collectors.toMap(Score::name, score -> score));
        Table bora = Tables.read(PublicData.path("catalogs/bora2016_cdhs.csv"));
        int members = 0;
        assertThat(bora.rows()).isEqualTo(1 + 663);
        // The first row is Earth.
        for (int row = 1; row < bora.rows(); row++) {
            Score score = ours.get(bora.column("Exo_Planet").text(row));
            assertThat(score.habitability().cdhsCrs())
                    .isCloseTo(bora.column("CRS_Yscore").number(row), within(1e-5));
            assertThat(score.inLeague())
                    .as(score.name())
                    .isEqualTo(bora.column("Class_CRS").number(row) == 6);
            if (score.inLeague()) members++;
        }
        assertThat(members).isEqualTo(12);
    }

    @Test
    void nasasCatalogHasALeagueOfAbout68() {
        List<Score> scores = scores("nasa_pscomppars_2026-04-25.csv");
        assertThat(scores).hasSize(6273);
        assertThat(scores.stream().filter(Score::inLeague).count()).isBetween(67L, 69L);
    }

    private static List<Score> scores(String catalog) {
        return Scorer.stream(
                        PlanetTable.read(PublicData.path("catalogs/" + catalog)).planets(), Derivation.DEFAULT)
                .toList();
    }
}
