package org.earthshade.web.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.earthshade.table.Spreadsheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadsTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-2+3", "@SUM(A1)", " \t=1"})
    void textThatLooksLikeAFormulaStaysText(String text) {
        assertThat(Spreadsheet.cell(text)).isEqualTo("'" + text);
    }

    @Test
    void numbersStayNumbers() {
        assertThat(Spreadsheet.cell(-1.5)).isEqualTo("-1.5");
        assertThat(Spreadsheet.cell(2458325.504)).isEqualTo("2458325.504");
        assertThat(Spreadsheet.cell(null)).isEmpty();
    }

    @Test
    void aNameCannotLeaveItsHeader() {
        assertThat(Downloads.file("../a\"\r\nb: c", "csv", "text/csv", "").getHeaderString("Content-Disposition"))
                .isEqualTo("attachment; filename=\"a-b-c.csv\"");
    }
}
