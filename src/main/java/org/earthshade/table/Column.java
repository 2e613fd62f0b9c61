package org.earthshade.table;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// One column. Any cell can be asked for as text or as a number.
public final class Column {
    private static final Pattern MARKUP = Pattern.compile("</?(?i:br|su[bp]|i|b)/?>");
    private static final Pattern UNIT_IN_LABEL = Pattern.compile("(.*?\\S)\\s*[(\\[](.*)[)\\]]");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

    /// Where a format keeps its values.
    interface Cells {
        String text(int row);

        double number(int row);

        default boolean isArray() {
            return false;
        }
    }

    private final int index;
    private final String label;
    private final String name;
    private final String key;
    private final String unit;
    private final int rows;
    private final Cells cells;

    Column(int index, Heading heading, int rows, Cells cells) {
        this.index = index;
        this.rows = rows;
        this.cells = cells;
        String written = MARKUP.matcher(heading.label()).replaceAll("").strip();
        label = written.isEmpty() ? "column " + (index + 1) : written.replaceAll("\\s+", " ");
        Matcher withUnit = UNIT_IN_LABEL.matcher(label);
        boolean split = withUnit.matches();
        name = split ? withUnit.group(1) : label;
        unit = heading.unit().isBlank() && split
                ? withUnit.group(2).strip()
                : heading.unit().strip();
        key = keyOf(name);
    }

    /// Letters and digits only, in lower case: "PDCSAP_FLUX" and "Pdcsap flux" both give "pdcsapflux".
    public static String keyOf(String name) {
        return PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    Column renamed(String otherLabel) {
        return new Column(index, new Heading(otherLabel, ""), rows, cells);
    }

    /// The place in the table, from 0.
    public int index() {
        return index;
    }

    /// The heading as written, such as "Radius (R_Earth)".
    public String label() {
        return label;
    }

    /// The heading without a unit in brackets, such as "Radius".
    public String name() {
        return name;
    }

    /// [#keyOf] the name.
    public String key() {
        return key;
    }

    /// The unit that the format declares, or that stands in the heading's brackets or the row below; else empty.
    public String unit() {
        return unit;
    }

    /// Whether each cell holds many values, such as an image. Such cells read as missing.
    public boolean isArray() {
        return cells.isArray();
    }

    /// The cell without surrounding spaces; empty where it is missing (blank, NULL, NaN, N/A and the like).
    public String text(int row) {
        return cells.text(row);
    }

    public boolean isMissing(int row) {
        return text(row).isEmpty();
    }

    /// NaN where the cell is missing or is not a number; [#isMissing] tells the two apart.
    public double number(int row) {
        return cells.number(row);
    }

    /// Every cell's [#number], in a new array.
    public double[] numbers() {
        double[] numbers = new double[rows];
        for (int row = 0; row < rows; row++) numbers[row] = cells.number(row);
        return numbers;
    }
}
