package org.earthshade.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/// How a table writes numbers. Most cells speak for themselves ("0,5", "1.234,5", "1,234.5"); only "1,234" and
/// "1.234" need the rest of the table to settle them.
enum NumberStyle {
    /// "1,234" is a thousand and more.
    POINT,
    /// "1.234" is a thousand and more.
    COMMA,
    /// Nothing shows that thousands are grouped, so both are a little over one.
    COMMA_IF_ANY;

    private static final Set<String> MISSING =
            Set.of("nan", "-nan", "null", "none", "na", "n/a", "#n/a", "<na>", "-", "--", "?", "masked", "\"\"");
    private static final int LONGEST_MISSING = 6;
    private static final int LONGEST_NUMBER = 64;
    private static final Pattern COMMA_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?");
    private static final Pattern POINT_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(\\.\\d{3})+(,\\d*)?");
    private static final Pattern SPACE_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}([\\h'’]\\d{3})+([.,]\\d*)?");
    private static final Pattern GROUP_SPACE = Pattern.compile("[\\h'’]");
    private static final Pattern INFINITY = Pattern.compile("[-+]?inf(inity)?", Pattern.CASE_INSENSITIVE);

    static boolean isMissing(String cell) {
        if (cell.isEmpty()) return true;
        char last = cell.charAt(cell.length() - 1);
        return cell.length() <= LONGEST_MISSING && !isDigit(last) && MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    static boolean isNumber(String cell) {
        return !Double.isNaN(COMMA_IF_ANY.parse(cell));
    }

    /// The style that these rows show.
    ///
    /// @param commaSeparated breaks a tie: such a file comes from where the decimal mark is a point
    static NumberStyle of(List<Row> rows, boolean commaSeparated) {
        int points = 0;
        int commas = 0;
        for (Row row : rows) {
            for (String cell : row.cells()) {
                int point = cell.lastIndexOf('.');
                int comma = cell.lastIndexOf(',');
                if (point == comma) continue;
                double value = POINT.parse(cell);
                boolean speaksForItself = value == COMMA.parse(cell);
                boolean grouped = cell.indexOf(point > comma ? '.' : ',') != Math.max(point, comma);
                if (speaksForItself && (point > comma) != grouped) {
                    points++;
                } else if (speaksForItself) {
                    commas++;
                }
            }
        }
        if (points > commas || (commas == 0 && commaSeparated)) return POINT;
        return commas > 0 && points == 0 ? COMMA : COMMA_IF_ANY;
    }

    double parse(String cell) {
        return parse(cell, 0, cell.length());
    }

    /// NaN unless the characters are a number.
    double parse(String text, int from, int to) {
        if (from == to || to - from > LONGEST_NUMBER) return Double.NaN;
        if (this != COMMA && isPlain(text, from, to)) return JavaDoubleParser.parseDouble(text, from, to - from);
        if (Character.isLetter(text.charAt(to - 1))) return infinity(text.substring(from, to));
        String plain = plain(text.substring(from, to));
        return isPlain(plain, 0, plain.length()) ? JavaDoubleParser.parseDouble(plain) : Double.NaN;
    }

    private static double infinity(String cell) {
        if (!INFINITY.matcher(cell).matches()) return Double.NaN;
        return cell.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    private String plain(String written) {
        // Word processors write a true minus sign, and Fortran a D for the exponent.
        String cell = narrow(written).replace('−', '-').replace('D', 'E').replace('d', 'e');
        int comma = cell.indexOf(',');
        int point = cell.indexOf('.');
        boolean manyCommas = comma != cell.lastIndexOf(',');
        boolean manyPoints = point != cell.lastIndexOf('.');
        if (comma >= 0
                && (this == POINT || manyCommas || point >= 0)
                && COMMA_GROUPS.matcher(cell).matches()) {
            return cell.replace(",", "");
        }
        if (point >= 0
                && (this == COMMA || manyPoints || comma >= 0)
                && POINT_GROUPS.matcher(cell).matches()) {
            return cell.replace(".", "").replace(',', '.');
        }
        String pointed = cell.replace(',', '.');
        if (isPlain(pointed, 0, pointed.length()) || !SPACE_GROUPS.matcher(cell).matches()) return pointed;
        return GROUP_SPACE.matcher(pointed).replaceAll("");
    }

    /// East Asian keyboards type full-width digits.
    private static String narrow(String cell) {
        boolean wide = cell.charAt(cell.length() - 1) >= '０';
        return wide ? Normalizer.normalize(cell, Normalizer.Form.NFKC) : cell;
    }

    /// Sign, digits with at most one point, and an exponent. Checked first because a failed parse is slow.
    private static boolean isPlain(String text, int from, int to) {
        int start = afterSign(text, from, to);
        int at = afterDigits(text, start, to);
        int digits = at - start;
        if (at < to && text.charAt(at) == '.') {
            int end = afterDigits(text, at + 1, to);
            digits += end - at - 1;
            at = end;
        }
        if (digits == 0) return false;
        if (at == to) return true;
        if (text.charAt(at) != 'e' && text.charAt(at) != 'E') return false;
        int exponent = afterSign(text, at + 1, to);
        return exponent < to && afterDigits(text, exponent, to) == to;
    }

    private static int afterSign(String text, int at, int to) {
        return at < to && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int afterDigits(String text, int from, int to) {
        int at = from;
        while (at < to && isDigit(text.charAt(at))) at++;
        return at;
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
