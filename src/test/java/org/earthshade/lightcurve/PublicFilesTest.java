package org.earthshade.lightcurve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.earthshade.PublicData;
import org.earthshade.lightcurve.Observation.Mission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicFilesTest {
    @ParameterizedTest
    @CsvSource({
        "k2/epic-201367065_k2-3, FCOR, BJD_TDB, 1, EPIC 201367065",
        "k2/epic-205071984_k2-32, column 2, JD, 1,",
        "k2/epic-210490365_k2-25, Corrflux, FILE_TIME, 1, EPIC 210490365",
        "k2/epic-211121743, DETFLUX, BJD_TDB, 1, EPIC 211121743",
        "k2/epic-246199087_trappist-1, flux, BJD_TDB, 1, EPIC 200164267",
        "kepler/kic-6541920_kepler-11, PDCSAP_FLUX, BJD_TDB, 17, KIC 6541920",
        "kepler/kic-10464078_koi-743, PDCSAP_FLUX, BJD_TDB, 8, KIC 10464078",
        "other/corot-102890318_corot-1, WHITEFLUX, FILE_TIME, 1,",
        "tess/tic-100100827_wasp-18, FLUX, BJD_TDB, 1, TIC 100100827",
        "tess/tic-218795833_toi-519, cal_aper_flux, BJD_TDB, 3, TIC 218795833",
        "tess/tic-25133286_vw-hyi, PDCSAP_FLUX, BJD_TDB, 1, TIC 25133286"
    })
    void eachProductIsReadForWhatItIs(String folder, String flux, String timeSystem, int segments, String id) {
        Observation read = read(folder);
        SavedCurvesTest.assertSound(read);
        assertThat(read.files()).extracting(FileReading::fluxColumn).containsOnly(flux);
        assertThat(read.timeSystem()).isEqualTo(timeSystem);
        assertThat(read.curve().segments()).hasSize(segments);
        assertThat(read.target().id()).isEqualTo(id);
    }

    @Test
    void aQuarterIsTheSameInFitsAndAsTheArchivesTable() {
        LightCurve fits = read("kepler/kic-12557548_kepler-1520").curve();
        LightCurve table =
                read("formats/ipac-tbl-full_kic-12557548_kepler-1520").curve();
        assertThat(table.timeDays()).containsExactly(fits.timeDays(), within(1e-6));
        assertThat(table.flux()).containsExactly(fits.flux(), within(1e-6));
    }

    @Test
    void piMensaeComesWithItsStar() {
        Observation read = read("tess/tic-261136679_pi-mensae");
        // Huang et al. 2018 (ApJL 868, L39), table 1; the header's values are the TIC's, which differ a little.
        assertThat(read.star().radiusSuns()).isCloseTo(1.10, within(0.06));
        assertThat(read.star().massSuns()).isCloseTo(1.094, within(0.06));
        assertThat(read.star().teffK()).isCloseTo(6037, within(60.0));
        assertThat(read.target().mission()).isEqualTo(Mission.TESS);
        assertThat(read.centroids().columnPixels()).hasSize(read.curve().size());
    }

    private static Observation read(String folder) {
        return Observations.read(List.of(PublicData.path("lightcurves/" + folder)), ReadOptions.AUTO);
    }
}
