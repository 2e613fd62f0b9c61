package org.earthshade.lightcurve;

import java.util.List;
import org.earthshade.astro.Robust;
import org.earthshade.table.Table;

/// The Kepler and TESS pipelines' table, which archives also hand out as text with no header.
final class MissionLayout {
    private static final List<String> NAMES = List.of(("TIME TIMECORR CADENCENO SAP_FLUX SAP_FLUX_ERR SAP_BKG"
                    + " SAP_BKG_ERR PDCSAP_FLUX PDCSAP_FLUX_ERR QUALITY PSF_CENTR1 PSF_CENTR1_ERR PSF_CENTR2"
                    + " PSF_CENTR2_ERR MOM_CENTR1 MOM_CENTR1_ERR MOM_CENTR2 MOM_CENTR2_ERR POS_CORR1 POS_CORR2")
            .split(" "));

    /// Light crosses the Earth's orbit in 0.012 d, which bounds the barycentric correction.
    private static final double GREATEST_CORRECTION_DAYS = 0.01;

    private MissionLayout() {}

    /// The table under the pipeline's names if its shape, correction and cadence numbers are the pipeline's.
    static Table named(Table table, Ledger ledger) {
        if (table.named() || table.columns().size() != NAMES.size()) return table;
        double correction = Robust.median(Samples.few(table.columns().get(1).numbers()));
        double cadenceStep =
                Robust.median(Samples.few(Samples.steps(table.columns().get(2).numbers())));
        if (!(Math.abs(correction) < GREATEST_CORRECTION_DAYS) || cadenceStep != 1) return table;
        ledger.note("The file has no header, but its 20 columns are those of the Kepler and TESS pipelines.");
        return table.withNames(NAMES);
    }
}
