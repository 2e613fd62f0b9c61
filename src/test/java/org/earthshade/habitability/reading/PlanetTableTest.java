package org.earthshade.habitability.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.earthshade.PublicData;
import org.earthshade.habitability.Origin;
import org.earthshade.habitability.Parameters;
import org.earthshade.habitability.PlanetRecord;
import org.earthshade.habitability.Quantity;
import org.earthshade.habitability.Value;
import org.earthshade.input.InputException;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlanetTableTest {
    private static final String CLEAN = """
            name,radius,mass,period,star_teff,star_radius
            Alpha b,1.12,1.27,11.186,3042,0.141
            Beta c,2.5,,289.86,5518,0.979
            Gamma d,,17.15,1234.5,6100,1.2
            """;

    @TempDir
    Path folder;

    static Stream<Named<UnaryOperator<String>>> resavings() {
        return Stream.of(
                named("semicolons", text -> text.replace(',', ';')),
                named("tabs", text -> text.replace(',', '\t')),
                named("decimal commas", text -> text.replace(',', ';').replace('.', ',')),
                named("upper-case header", text -> header(text, line -> line.toUpperCase(Locale.ROOT))),
                named("words in the header", text -> header(text, line -> line.replace('_', ' '))),
                named("spaces", text -> text.replace(",", " , ")),
                named("no-break spaces", text -> text.replace(' ', '\u00A0')),
                named("byte-order mark", text -> "\uFEFF" + text),
                named("CRLF", text -> text.replace("\n", "\r\n")),
                named("CR", text -> text.replace('\n', '\r')),
                named("empty rows", text -> text.replace("\n", "\n,,,,,\n\n")),
                named("title", text -> "My planets, 2026\n\n" + text),
                named("quoted NULLs", text -> text.replace(",,", ",\"NULL\",")),
                named(
                        "units",
                        text -> header(text, _ -> "Name,Radius (R_Earth),Mass [M⊕],Period (days),Teff (K),R* (Rsun)")),
                named(
                        "suffixes",
                        text -> header(text, _ -> "planet,radiusEarths,mass_earth,period_d,starTeffK,radius_sun")));
    }

    @ParameterizedTest
    @MethodSource("resavings")
    void resavingChangesNothing(UnaryOperator<String> resave) throws IOException {
        PlanetTable clean = read(CLEAN);
        assertThat(clean.planets())
                .extracting(planet -> planet.given().number(Quantity.PERIOD))
                .containsExactly(11.186, 289.86, 1234.5);
        assertThat(read(resave.apply(CLEAN)).planets()).isEqualTo(clean.planets());
    }

    @ParameterizedTest
    @CsvSource({
        "Radius (R_J), 1, RADIUS, 11.209",
        "mass_jup, 2, MASS, 635.66",
        "radius [km], 6371, RADIUS, 1",
        "Density (g/cm³), 5.51, DENSITY, 1",
        "v_esc (km/s), 11.186, ESCAPE_VELOCITY, 1",
        "Surface temperature (°C), -10, SURFACE_TEMPERATURE, 263.15",
        "Period (years), 2, PERIOD, 730.5",
        "Insolation (W/m2), 1361, FLUX, 1",
        "Distance (AU), 1.5, AXIS, 1.5",
        "M*, 0.5, STAR_MASS, 0.5"
    })
    void aStatedUnitIsConverted(String heading, String cell, Quantity quantity, double expected) throws IOException {
        String size = quantity == Quantity.RADIUS ? "mass" : "radius";
        PlanetTable table = read("name,%s,%s\nb,1,%s\n".formatted(size, heading, cell));
        assertThat(table.planets().getFirst().given().number(quantity)).isCloseTo(expected, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,radius,temperature                                  | planet's or the star's
            name,radius,distance                                     | from the star or from us
            name,radius (furlongs),flux                              | "furlongs" is not a known unit
            name,radius,Rp                                           | would both be the radius
            name,radius,orbital_period,semi_major_axis,star_teff     | Jupiter's units or Earth's
            name,time,brightness                                     | no column of planets' radii or masses
            """)
    void anAmbiguousTableIsRefusedWithItsCause(String header, String message) {
        String row = "b" + ",300".repeat(header.split(",").length - 1);
        assertThatThrownBy(() -> read(header + "\n" + row + "\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBadRowIsReportedByNumberAndTheRestAreRead() throws IOException {
        PlanetTable table = read(
                "name,radius,radius_err,flux\na,1,0.1,1\nb,-2,,1\n\nc,big,,1\nd,1,5,,0,7\ne,0,,1\nf,2,,3\nTotal,3,,4\n");
        assertThat(table.planets()).extracting(PlanetRecord::name).containsExactly("a", "f");
        assertThat(table.planets().getFirst().given().get(Quantity.RADIUS)).isEqualTo(Value.given(1, 0.1));
        assertThat(table.badRows()).extracting(PlanetTable.BadRow::row).containsExactly(3, 5, 6, 7, 9);
        assertThat(table.badRows().get(1).error()).contains("\"big\"", "radius");
    }

    @Test
    void nasasFlagsAreHonoured() throws IOException {
        PlanetTable table = read("""
                pl_name,default_flag,pl_pubdate,discoverymethod,pl_radj,pl_bmasse,pl_bmasseerr1,pl_bmasseerr2,pl_bmasselim,pl_bmassprov,st_lum
                A b,0,2025-01,Transit,1,1,,,0,Mass,0
                A b,1,2010-01,Transit,1,9,,,1,Mass,-1
                B b,0,2001-01,Radial Velocity,1,3,,,0,Msini,0
                B b,0,2019-05,Radial Velocity,1,4,0.5,-0.25,0,Msini,0
                """);
        Parameters first = table.planets().get(0).given();
        Parameters second = table.planets().get(1).given();
        assertThat(table.planets()).hasSize(2);
        assertThat(first.get(Quantity.MASS)).isEqualTo(Value.of(9, Origin.UPPER_LIMIT));
        assertThat(first.get(Quantity.RADIUS)).isEqualTo(Value.given(11.209));
        assertThat(first.number(Quantity.STAR_LUMINOSITY)).isEqualTo(0.1);
        assertThat(second.get(Quantity.MASS)).isEqualTo(new Value(4, Origin.MINIMUM, 0.25, 0.5));
        assertThat(second.get(Quantity.RADIUS).origin()).isEqualTo(Origin.SOURCE_ESTIMATE);
    }

    @Test
    void toisKeepTheirIdsAndLoseTheirFalsePositives() throws IOException {
        PlanetTable table = read("toi;tid;tfopwg_disp;pl_rade;pl_insol\n100,1;42;PC;1,5;0\n101,01;43;FP;2;3\n");
        assertThat(table.planets()).singleElement().satisfies(planet -> {
            assertThat(planet.name()).isEqualTo("TOI-100.10");
            assertThat(planet.listing().starId()).isEqualTo("TIC 42");
            assertThat(planet.listing().candidate()).isTrue();
            assertThat(planet.given().has(Quantity.FLUX)).isFalse();
        });
    }

    /// The radii are those in each file, in Earth's units.
    @ParameterizedTest
    @CsvSource({
        "phl_ec_2016.csv, 3594, Proxima b, 1.12",
        "phl_ec_2017.csv, 3688, WASP-47 d, 3.71",
        "phl_2019.csv, 4048, 11 Com b, 12.083",
        "phl_2022.csv, 5220, 11 Com b, 12.107",
        "hwc_full_format_sample.csv, 3, Kepler-276 c, 2.9",
        "hwc_table_all.csv, 70, TOI-700 e, 0.953",
        "nasa_ps_2022-05-23_tess.csv, 213, TOI-700 d, 1.144",
        "nasa_toi_2026-07-23.csv, 6717, TOI-6714.01, 1.04",
        "nasa_koi_2025-10-04.csv, 4719, K00752.01, 2.26",
        "exoplanet_eu_2025.csv, 5973, 109 Psc b, 12.913"
    })
    void everyPublishedLayoutIsRead(String file, int planets, String name, double radiusEarths) {
        PlanetTable table = PlanetTable.read(PublicData.path("catalogs/" + file));
        assertThat(table.planets().size()).isEqualTo(planets);
        assertThat(table.planets().stream()
                        .filter(planet -> planet.name().equals(name))
                        .findFirst()
                        .orElseThrow()
                        .given()
                        .number(Quantity.RADIUS))
                .isCloseTo(radiusEarths, within(0.005));
    }

    @Test
    void aDamagedTableEndsInPlanetsOrAMessage() throws IOException {
        var random = new Random(3);
        int readable = 0;
        for (int trial = 0; trial < 400; trial++) {
            byte[] bytes = CLEAN.getBytes(StandardCharsets.UTF_8);
            for (int hit = random.nextInt(4); hit > 0; hit--) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            }
            Path file =
                    Files.write(folder.resolve("damaged.csv"), Arrays.copyOf(bytes, random.nextInt(bytes.length + 1)));
            try {
                if (!PlanetTable.read(file).planets().isEmpty()) readable++;
            } catch (InputException refused) {
                assertThat(refused).hasMessageContaining("damaged.csv");
            }
        }
        assertThat(readable).isGreaterThan(50);
    }

    private static String header(String text, UnaryOperator<String> change) {
        return change.apply(text.substring(0, text.indexOf('\n'))) + text.substring(text.indexOf('\n'));
    }

    private PlanetTable read(String text) throws IOException {
        return PlanetTable.read(Files.writeString(folder.resolve("planets.csv"), text));
    }
}
