package org.earthshade.lightcurve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.earthshade.astro.Star;
import org.earthshade.lightcurve.Observation.Mission;
import org.earthshade.lightcurve.Observation.Target;
import org.earthshade.table.Resaving;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Files laid out as each pipeline documents its own.
class ProductsTest extends Curves {
    private final double[] time = times(2000);
    private final double[] flux = flux(1);
    private final double[] raw = map(flux(2), value -> 3 - 2 * value);

    @ParameterizedTest
    @CsvSource({
        // Telescope, the column to read, its rival, a flag that must go, a flag that must stay.
        "Kepler, PDCSAP_FLUX, SAP_FLUX, 256, 2176",
        "TESS, PDCSAP_FLUX, SAP_FLUX, 128, 576",
        "K2, FCOR, FLUX, 4194304, 16777216", // EVEREST
        "TESS, SAP_FLUX, KSPSAP_FLUX, 4096, 512", // QLP
        "TESS, SAP_FLUX, DET_FLUX, 1073741824, 64", // QLP, later sectors
        "TESS, CORR_FLUX, RAW_FLUX, 131072, 512", // eleanor
        "TESS, cal_aper_flux, psf_flux, 2048, 512" // TGLC
    })
    void eachProductGivesItsBestFluxWithoutItsBadRows(String telescope, String best, String rival, int bad, int kept) {
        int[] quality = new int[SIZE];
        Arrays.setAll(quality, i -> i < 3 ? bad : flux[i] < 0.995 ? kept : 0);
        Observation read = read(fits(
                "a.fits", Map.of("TELESCOP", telescope), "TIME", time, rival, raw, best, flux, "QUALITY", quality));
        assertThat(read.files().getFirst().fluxColumn()).isEqualTo(best);
        assertThat(read.curve().flux()).containsExactly(Arrays.copyOfRange(flux, 3, SIZE), within(1e-4));
        assertThat(read.curve().timeDays()[0]).isEqualTo(time[3] + (telescope.equals("TESS") ? 2_457_000 : 2_454_833));
        assertThat(read.timeSystem()).isEqualTo("BJD_TDB");
    }

    @Test
    void k2scLosesItsPointingJitter() {
        double[] jitter = map(times(0, 1, SIZE), i -> 1 + 0.02 * Math.sin(i));
        double[] shaken = new double[SIZE];
        Arrays.setAll(shaken, i -> flux[i] + jitter[i] - 1);
        assertThat(read(fits("a.fits", Map.of(), "time", time, "flux", shaken, "trposi", jitter))
                        .curve()
                        .flux())
                .containsExactly(flux, within(2e-4));
    }

    @Test
    void keplerFlagsWrittenInBinaryAreUnderstood() {
        double[] kepler = times(200, 0.020_433_6, SIZE);
        // 10000000 is a cosmic ray, which stays; read as a decimal number it holds bits that must go.
        String text = "time,flux,quality\n"
                + rows(SIZE, i -> kepler[i] + "," + flux[i] + "," + (i == 0 ? "100000000" : i < 9 ? "10000000" : "0"));
        assertThat(read(text).curve().size()).isEqualTo(SIZE - 1);
    }

    @Test
    void theHeaderGivesTheStar() {
        Map<String, Object> cards = Map.of(
                "TELESCOP",
                "TESS",
                "OBJECT",
                "77",
                "RA_OBJ",
                84.3,
                "DEC_OBJ",
                -80.5,
                "TEFF",
                5000,
                "LOGG",
                4.438,
                "RADIUS",
                2);
        Observation read =
                read(fits("a.fits", cards, "TIME", time, "FLUX", flux, "MOM_CENTR1", raw, "MOM_CENTR2", time));
        assertThat(read.star()).isEqualTo(Star.of(2.0, 4.0, 5000.0));
        assertThat(read.target()).isEqualTo(new Target("TIC 77", Mission.TESS, 84.3, -80.5));
        assertThat(read.centroids().rowPixels()[0]).isEqualTo(2000);
    }

    @Test
    void nonsenseInTheHeaderIsIgnored() {
        Map<String, Object> cards = Map.of("TELESCOP", "TESS", "TEFF", 0, "LOGG", "nan", "RADIUS", -1, "RA_OBJ", 999);
        Observation read = read(fits("a.fits", cards, "TIME", time, "FLUX", flux));
        assertThat(read.star()).isEqualTo(Star.UNKNOWN);
        assertThat(read.target().raDegrees()).isNull();
    }

    @Test
    void aCrowdedApertureIsWarnedOfAndCorrectedOnlyOnce() {
        Path crowded = fits("a.fits", Map.of("CROWDSAP", 0.5), "TIME", time, "SAP_FLUX", flux, "PDCSAP_FLUX", flux);
        assertThat(read(crowded).warnings()).singleElement().asString().contains("crowded", "50%", "too small");
        assertThat(depth(halfTheLight(crowded, "PDCSAP_FLUX"))).isCloseTo(DEPTH, within(3e-4));
        assertThat(depth(halfTheLight(crowded, "SAP_FLUX"))).isCloseTo(2 * DEPTH, within(6e-4));
        assertThat(read(fits("b.fits", Map.of("CROWDSAP", 0.99), "TIME", time, "PDCSAP_FLUX", flux))
                        .warnings())
                .isEmpty();
    }

    private static Observation halfTheLight(Path file, String column) {
        return Observations.read(
                List.of(file), new ReadOptions(null, column, null, null, null, null, null, 0.5, false));
    }

    @Test
    void overCorrectedFluxGivesWayToTheRawFlux() {
        Observation read = read(
                fits("a.fits", Map.of(), "TIME", time, "SAP_FLUX", flux, "PDCSAP_FLUX", map(flux, value -> value - 3)));
        assertThat(depth(read)).isCloseTo(DEPTH, within(3e-4));
        assertThat(read.warnings()).singleElement().asString().contains("SAP_FLUX was read instead");
    }

    @Test
    void aMastDownloadIsReadWithItsOtherFilesPassedOver() throws IOException {
        Path pixels = fits("tp.fits", Map.of(), "TIME", time, "FLUX", new float[SIZE][3][3]);
        Path curve = fits("lc.fits", Map.of(), "TIME", time, "PDCSAP_FLUX", flux);
        Map<String, byte[]> download = Map.of(
                "MAST/TESS/a/lc.fits", Files.readAllBytes(curve),
                "MAST/TESS/a/tp.fits", Files.readAllBytes(pixels),
                "../../MANIFEST.HTML", "<html></html>".getBytes(UTF_8));
        for (byte[] archive : List.of(Resaving.zip(download), Resaving.gzip(Resaving.tar(download)))) {
            Observation read = read(write("download", archive));
            assertThat(read.files()).extracting(FileReading::file).containsExactly("lc.fits");
            assertThat(read.warnings()).hasSize(2).allMatch(warning -> warning.startsWith("Left out"));
        }
        assertThatThrownBy(() -> read(pixels)).hasMessageContainingAll("target pixel file", "lc.fits");
    }

    @ParameterizedTest
    @CsvSource({"100", "2880", "4000", "7000"})
    void aTruncatedFileIsNeverPassedOver(int bytes) throws IOException {
        Path whole = fits("whole.fits", Map.of(), "TIME", time, "FLUX", flux);
        Path cut = write("cut.fits", Arrays.copyOf(Files.readAllBytes(whole), bytes));
        assertThatThrownBy(() -> read(whole, cut)).hasMessageContainingAll("cut.fits", "truncated");
    }

    @Test
    void aVoTableMayDeclareItsTimeSystem() {
        String table = """
                <?xml version="1.0"?>
                <VOTABLE version="1.4" xmlns="http://www.ivoa.net/xml/VOTable/v1.3"><RESOURCE>
                <TIMESYS ID="t" timeorigin="2455197.5" timescale="TCB" refposition="BARYCENTER"/>
                <TABLE><FIELD name="time" datatype="double" unit="d" ref="t"/><FIELD name="flux" datatype="double"/>
                <DATA><TABLEDATA>%s</TABLEDATA></DATA></TABLE></RESOURCE></VOTABLE>
                """.formatted(rows(SIZE, i -> "<TR><TD>" + time[i] + "</TD><TD>" + flux[i] + "</TD></TR>"));
        Observation read = read(table);
        assertThat(read.curve().timeDays()[0]).isEqualTo(2_457_197.5);
        assertThat(read.timeSystem()).isEqualTo("BJD_TCB");
    }

    @Test
    void anAavsoReportSaysWhetherItHoldsMagnitudes() {
        Observation read = read("#TYPE=EXOPLANET\n#DATE_TYPE=HJD_UTC\n#MEASUREMENT_TYPE=Dmag\n#DATE,DIFF\n"
                + rows(times(2_459_000), map(flux, value -> 1 - 2.5 * Math.log10(value))));
        assertThat(depth(read)).isCloseTo(DEPTH, within(3e-4));
        assertThat(read.timeSystem()).isEqualTo("HJD_UTC");
    }
}
