package org.earthshade.table;

/// What a file says of a column. Either part may be empty.
record Heading(String label, String unit) {
    private static final int LONGEST = 200;

    Heading {
        label = label.substring(0, Math.min(label.length(), LONGEST));
        unit = unit.substring(0, Math.min(unit.length(), LONGEST));
    }
}
