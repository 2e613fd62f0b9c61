package org.earthshade.table;

import java.util.List;

/// One line of text or row of a sheet, before it is known to be a title, a header or data.
///
/// @param cells without surrounding spaces
record Row(int line, List<String> cells) {
    /// A spreadsheet's error values start with "#" too, but they are cells.
    boolean isComment() {
        return !cells.isEmpty() && isComment(cells.getFirst());
    }

    static boolean isComment(String start) {
        if (start.isEmpty()) return false;
        char marker = start.charAt(0);
        if (marker == '#') return !start.matches("(?s)#(N/A|DIV/0!|VALUE!|NUM!|REF!|NAME\\?).*");
        return marker == '%' || start.startsWith("//");
    }

    /// The number of cells up to the last that holds anything.
    int extent() {
        int extent = cells.size();
        while (extent > 0 && cells.get(extent - 1).isEmpty()) extent--;
        return extent;
    }

    int filled() {
        int filled = 0;
        for (String cell : cells) filled += NumberStyle.isMissing(cell) ? 0 : 1;
        return filled;
    }

    int numbers() {
        int numbers = 0;
        for (String cell : cells) numbers += NumberStyle.isNumber(cell) ? 1 : 0;
        return numbers;
    }

    /// The cell, or an empty one past the end.
    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }
}
