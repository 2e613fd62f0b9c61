package org.earthshade.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.earthshade.input.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TablesTest {
    private static final String PLANETS = """
            name,radius,mass,teff
            Proxima Cen b,1.125,1.27,3042
            HD 209458 b,15.5,,6065
            55 Cnc e,1.875,7.99,5172
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aPlanetTableIsTheSameHoweverItIsSaved(Resaving way) throws IOException {
        Table table = read(way.save(PLANETS));
        assertThat(table.columns()).extracting(Column::key).containsExactly("name", "radius", "mass", "teff");
        assertThat(table.preview())
                .extracting(List::getFirst)
                .containsExactly("Proxima Cen b", "HD 209458 b", "55 Cnc e");
        assertThat(table.column("radius").numbers()).containsExactly(1.125, 15.5, 1.875);
        assertThat(table.column("mass").numbers()).containsExactly(1.27, Double.NaN, 7.99);
        assertThat(table.column("mass").isMissing(1)).isTrue();
        assertThat(table.column("teff").numbers()).containsExactly(3042, 6065, 5172);
        assertThat(table.raggedRows()).isEmpty();
    }

    /// The limit only tells a hang from an answer.
    @ParameterizedTest
    @EnumSource(names = {"CLEAN", "TITLE", "SPACES_AROUND_QUOTES", "XLSX", "ECSV", "IPAC", "FITS", "BINARY_VOTABLE"})
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aDamagedTableCanBeReadThroughOrIsRefused(Resaving way) throws IOException {
        byte[] whole = way.save(PLANETS);
        Random random = new Random(way.ordinal());
        for (int trial = 0; trial < Integer.getInteger("damages", 40); trial++) {
            try {
                Table table = read(Damage.of(whole, random));
                assertThat(table.preview())
                        .allMatch(row -> row.size() == table.columns().size());
                assertThat(table.columns()).allMatch(column -> column.numbers().length == table.rows());
            } catch (InputException clear) {
                assertThat(clear.getMessage()).containsAnyOf("data", ".xml").doesNotContain("Exception");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5,778|0.5|5778",
                "5,778|0,5|5.778",
                "5.778|0,5|5778",
                "5.778|0.5|5.778",
                "5.778|2|5.778",
                "2,457,000.25|1|2457000.25",
                "2.457.000,25|1|2457000.25",
                "2 457 000,25|1|2457000.25",
                "1.5D+03|1|1500",
                "−0.5|1|-0.5",
                "1,5E-03|1|0.0015",
                "１．５|1|1.5",
                "1f|1|NaN",
                "0x10|1|NaN",
                "-inf|1|-Infinity"
            })
    void theRestOfATableSettlesItsThousands(String cell, String neighbour, double expected) throws IOException {
        Table table = read("mass;radius\n%s;%s\n".formatted(cell, neighbour));
        assertThat(table.columns().getFirst().numbers()).containsExactly(expected);
    }

    @Test
    void unitsStandInAHeadingOrBelowIt() throws IOException {
        Column inHeading = read("Name,Radius<br>(R<sub>E</sub>)\nMars,0.53\n").column("radius");
        assertThat(inHeading.unit()).isEqualTo("RE");
        Table below = read("name,radius,period\n,[Rjup],days\nMars,0.047,687\n");
        assertThat(below.columns()).extracting(Column::unit).containsExactly("", "Rjup", "days");
        assertThat(below.rows()).isEqualTo(1);
    }

    @Test
    void rowsKeepTheirLinesAndRaggedOnesAreReported() throws IOException {
        Table table = read("# note\nname,radius\n\nA b,1\nB b,2,5\nC b\n101.10,4\n");
        assertThat(table.raggedRows()).containsExactly(new Table.Ragged(1, 3), new Table.Ragged(2, 1));
        assertThat(table.line(1)).isEqualTo(5);
        assertThat(table.column("name").text(3)).isEqualTo("101.10");
    }

    @Test
    void anOpenQuoteDoesNotSwallowRowsSilently() {
        assertThatThrownBy(() -> read("name,radius\nA b,1\n\"B b,2\nC b,3\nD b,4\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("line 3", "quotation mark");
    }

    @Test
    void ipacRealsKeepTheirDigits() throws IOException {
        Table table = read("""
                \\OBJECT = 'KIC 1'
                |           TIME|  FLUX|
                |           real| float|
                 2456015.7372011  0.999
                """);
        assertThat(table.column("time").number(0)).isEqualTo(2456015.7372011);
        assertThat(table.keyword("object")).isEqualTo("KIC 1");
    }

    @Test
    void aVoTableMayNotReferToOtherFiles() throws IOException {
        String other =
                Files.writeString(folder.resolve("other.txt"), "1").toUri().toString();
        String table = "<VOTABLE><RESOURCE><TABLE><FIELD name='a' datatype='unsignedByte'/><DATA>%s</DATA></TABLE>"
                + "</RESOURCE></VOTABLE>";
        String linked = table.formatted("<BINARY><STREAM href='" + other + "'/></BINARY>");
        String entity = "<!DOCTYPE VOTABLE [<!ENTITY e SYSTEM '" + other + "'>]>"
                + table.formatted("<TABLEDATA><TR><TD>&e;</TD></TR></TABLEDATA>");
        assertThatThrownBy(() -> read(linked)).hasMessageContaining("never fetched");
        assertThatThrownBy(() -> read(entity)).hasMessageContaining("never fetched");
    }

    @Test
    void aVoTableCellMayNotClaimAnyLength() {
        // Base 64 of the count 2^31 - 16 and four characters.
        assertThatThrownBy(
                        () -> read(
                                "<VOTABLE><RESOURCE><TABLE><FIELD name='a' datatype='char' arraysize='*'/><DATA>"
                                        + "<BINARY><STREAM encoding='base64'>f///8GFiY2Q=</STREAM></BINARY></DATA></TABLE></RESOURCE></VOTABLE>"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void whatIsNotATableIsNamedForWhatItIs() {
        assertThatThrownBy(() -> read(" \n")).hasMessage("data is empty.");
        assertThatThrownBy(() -> read("<!DOCTYPE html><html>")).hasMessageContaining("web page");
        assertThatThrownBy(() -> read(new byte[] {-119, 'P', 'N', 'G', 0})).hasMessageContaining("not a table");
        assertThatThrownBy(() -> read(new byte[] {-48, -49, 17, -32})).hasMessageContaining("Save it as xlsx");
        assertThatThrownBy(() -> Tables.read(folder.resolve("gone.csv"))).hasMessage("gone.csv does not exist.");
        byte[] csv = PLANETS.getBytes(UTF_8);
        assertThatThrownBy(() -> read(Resaving.zip(Map.of("a", csv, "b", csv)))).hasMessageContaining("several files");
    }

    private Table read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private Table read(byte[] content) throws IOException {
        return Tables.read(Files.write(folder.resolve("data"), content));
    }
}
