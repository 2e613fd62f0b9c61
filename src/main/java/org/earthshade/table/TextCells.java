package org.earthshade.table;

import java.util.ArrayList;
import java.util.List;

/// A column of text, packed so that a cell costs four bytes more than its characters. Numbers are parsed on request,
/// which keeps names such as "101.10" as they were written.
final class TextCells implements Column.Cells {
    private static final int BLOCK_BITS = 10;
    private static final int BLOCK = 1 << BLOCK_BITS;

    private final NumberStyle style;
    private final List<String> blocks = new ArrayList<>();
    private final List<int[]> ends = new ArrayList<>();
    private final StringBuilder filling = new StringBuilder();
    private int size;

    TextCells(NumberStyle style) {
        this.style = style;
    }

    void add(String cell) {
        int place = size++ % BLOCK;
        if (place == 0) ends.add(new int[BLOCK]);
        if (!NumberStyle.isMissing(cell)) filling.append(cell);
        ends.getLast()[place] = filling.length();
        if (place == BLOCK - 1) closeBlock();
    }

    /// To be called after the last cell.
    void closeBlock() {
        blocks.add(filling.toString());
        filling.setLength(0);
    }

    @Override
    public String text(int row) {
        return row < size ? blocks.get(row >> BLOCK_BITS).substring(start(row), end(row)) : "";
    }

    @Override
    public double number(int row) {
        return row < size ? style.parse(blocks.get(row >> BLOCK_BITS), start(row), end(row)) : Double.NaN;
    }

    private int start(int row) {
        return row % BLOCK == 0 ? 0 : end(row - 1);
    }

    private int end(int row) {
        return ends.get(row >> BLOCK_BITS)[row % BLOCK];
    }
}
