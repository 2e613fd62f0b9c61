package org.earthshade.habitability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.earthshade.habitability.Planets.completed;
import static org.earthshade.habitability.Planets.scored;

import java.util.Arrays;
import java.util.Random;
import org.earthshade.input.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HabitabilityTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            Venus,           radius=0.95 mass=0.815 surfaceTemperature=737 flux=1.91 starTeff=5772, ZONE
            Mars,            radius=0.532 mass=0.107 flux=0.43 starTeff=5772, SIZE
            a mini-Neptune,  radius=3 mass=9 flux=1 starTeff=5772, CDHS
            an A star's,     radius=1 flux=1 starTeff=9000, STAR
            a massless giant,radius=13, CDHS
            a starless oven, radius=1 flux=50, ZONE
            """)
    void aPlanetOutsideTheLeagueNamesTheConditionThatItFails(String name, String fields, LeagueCondition failed) {
        Habitability planet = Habitability.of(completed(fields));
        assertThat(planet.earthLeague()).as(name).isFalse();
        assertThat(planet.failedConditions()).containsExactly(failed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "radius=1 mass=1",
                "radius=1 mass=1 surfaceTemperature=288",
                "radius=1 flux=1",
                "flux=1 starTeff=5772"
            })
    void membershipIsUnknownWithoutTheZoneOrTheSize(String fields) {
        Score score = scored(fields).score();
        assertThat(score.habitability().earthLeague()).isNull();
        assertThat(score.habitability().unknown()).isNotEmpty();
        assertThat(score.thermalClass()).isNull();
    }

    @Test
    void aMoltenEarthScoresNearOneButIsNotLikeEarth() {
        Habitability molten =
                Habitability.of(completed("radius=1 mass=1 surfaceTemperature=1500 flux=1 starTeff=5772"));
        assertThat(molten.cdhsCrs()).isCloseTo(1.0342, within(1e-4));
        assertThat(molten.esi()).isCloseTo(0.21, within(0.005));
        assertThat(molten.cautions()).anyMatch(caution -> caution.contains("boils"));
    }

    @Test
    void earthFollowsFromItsPeriodAndTheSun() {
        Parameters earth = completed("mass=1 period=365.25 starTeff=5772 starRadius=1 starLogG=4.438");
        assertThat(earth.number(Quantity.AXIS)).isCloseTo(1, within(1e-9));
        assertThat(earth.number(Quantity.FLUX)).isCloseTo(1, within(1e-9));
        assertThat(earth.number(Quantity.SURFACE_TEMPERATURE)).isCloseTo(288, within(0.5));
        assertThat(earth.get(Quantity.RADIUS).origin()).isEqualTo(Origin.RELATION);
        assertThat(completed("mass=1 semiMajorAxis=1 eccentricity=0.6 starLuminosity=1")
                        .number(Quantity.FLUX))
                .isCloseTo(1.25, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "radius=2 mass=18",
                "radius=2 density=2.25",
                "radius=2 escapeVelocity=3",
                "mass=18 density=2.25",
                "mass=18 escapeVelocity=3",
                "density=2.25 escapeVelocity=3"
            })
    void anyTwoOfTheBodysValuesFixTheOthers(String fields) {
        Parameters body = completed(fields);
        assertThat(new double[] {
                    body.orNaN(Quantity.RADIUS),
                    body.orNaN(Quantity.MASS),
                    body.orNaN(Quantity.DENSITY),
                    body.orNaN(Quantity.ESCAPE_VELOCITY)
                })
                .containsExactly(new double[] {2, 18, 2.25, 3}, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"36, 2.54", "2, 2"})
    void anUpperLimitYieldsToASmallerTypicalMass(double limit, double expected) {
        var given = Parameters.builder()
                .given(Quantity.RADIUS, 1.4)
                .put(Quantity.MASS, Value.of(limit, Origin.UPPER_LIMIT));
        assertThat(Derivation.DEFAULT.complete(given.build()).number(Quantity.MASS))
                .isCloseTo(expected, within(0.01));
    }

    @Test
    void rulesGuessATemperatureOnlyWherePhysicsCannotAndGrantNoMembership() {
        Score guessed = scored("radius=1.2 period=1 starTeff=5800").score();
        assertThat(guessed.derived()).containsEntry(Quantity.SURFACE_TEMPERATURE, Origin.IMPUTED);
        assertThat(guessed.habitability().surfaceTemperatureK()).isGreaterThan(1000);
        assertThat(guessed.habitability().earthLeague()).isNull();
        assertThat(scored("radius=1.2 period=1 starTeff=5800 starRadius=1")
                        .score()
                        .derived())
                .containsEntry(Quantity.SURFACE_TEMPERATURE, Origin.DERIVED);
        assertThat(scored("radius=1.2").score().habitability().cdhsCrs()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"0.8, 0.5", "0.88, 0.84", "1.2, 1", "0.5, 0"})
    void theChanceOfMembershipFollowsTheRadiusError(double radius, double expected) {
        // Only the size is in doubt: on the limit, one standard deviation above it, and far to either side.
        Dossier planet = scored("radius=%s radiusError=0.08 density=1 densityError=0 flux=0.7 fluxError=0 starTeff=5772"
                .formatted(radius));
        assertThat(planet.leagueProbability()).isCloseTo(expected, within(0.03));
    }

    @Test
    void noAllowedElasticitiesBeatTheOptimum() {
        var random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            double[] inputs = random.doubles(random.nextInt(2, 10), 0.05, 3).toArray();
            CobbDouglas returns = CobbDouglas.values()[trial % 2];
            double[] shares = random.doubles(inputs.length)
                    .map(share -> Math.pow(share, 6))
                    .toArray();
            double spare = returns == CobbDouglas.CRS
                    ? 1 - 0.1 * inputs.length
                    : (0.9 - 0.1 * inputs.length) * random.nextDouble();
            CobbDouglas.Optimum optimum = returns.optimum(inputs);
            double other = 1;
            double atItsOwn = 1;
            for (int i = 0; i < inputs.length; i++) {
                other *= Math.pow(
                        inputs[i],
                        0.1 + spare * shares[i] / Arrays.stream(shares).sum());
                atItsOwn *= Math.pow(inputs[i], optimum.elasticities().get(i));
            }
            assertThat(optimum.value()).isGreaterThanOrEqualTo(other - 1e-12).isCloseTo(atItsOwn, within(1e-12));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            radius=-1                | radius must be above zero, but is -1
            radius=1 starTeff=5.772  | star's temperature must be between
            radius=1,5               | must be a number such as 1.25
            radius=NaN               | must be a number
            radius=1e999             | radius must be between
            radius=1 radiusError=-1  | error must be zero or more
            radius=1 radiusEarths=2  | given twice
            radius=1 colour=3        | "colour" is not a known field
            radius=1 units=pluto     | one of: earth, jupiter
            """)
    void aBadValueIsNamed(String fields, String message) {
        assertThatThrownBy(() -> Planets.given(fields))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anyValuesWithinTheirRangesGiveAScoreWithNothingInfinite() {
        var random = new Random(2);
        for (int trial = 0; trial < 150; trial++) {
            var given = Parameters.builder();
            for (Quantity quantity : Quantity.values()) {
                double value = Math.pow(10, random.nextDouble(-9, 9));
                if (quantity.allows(value) && random.nextBoolean()) {
                    given.put(quantity, Value.given(value, value * random.nextDouble(3)));
                }
            }
            assertThat(Dossier.of(
                                    PlanetRecord.of("odd", given.build()),
                                    trial % 2 == 0 ? Derivation.DEFAULT : Derivation.PAPER)
                            .toString())
                    .doesNotContain("NaN", "Infinity");
        }
    }
}
