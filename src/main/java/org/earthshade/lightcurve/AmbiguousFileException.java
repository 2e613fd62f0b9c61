package org.earthshade.lightcurve;

import java.util.List;
import org.earthshade.input.InputException;
import org.earthshade.table.Column;
import org.earthshade.table.Table;

/// A file can be read in more than one way, and only its owner knows which is right. One of the [ReadOptions] settles
/// it.
public final class AmbiguousFileException extends InputException {
    private static final long serialVersionUID = 1;
    private static final int WIDEST_CELL = 60;

    /// What has to be chosen, and the command line's option for it.
    public enum Question {
        TIME_COLUMN("--time-column NAME (or its number)"),
        FLUX_COLUMN("--flux-column NAME (or its number)"),
        FLUX_UNIT("--flux-unit flux|magnitude|millimagnitude|fraction|percent|ppt|ppm"),
        TIME_UNIT("--time-unit days|hours|minutes|seconds"),
        TIME_OFFSET("--time-offset DAYS"),
        FILTER("--filter NAME"),
        SAME_STAR("--same-star, if they are of one star after all");

        private final String option;

        Question(String option) {
            this.option = option;
        }
    }

    /// The top of the file, as it was understood.
    public record Preview(String file, List<String> columns, List<List<String>> rows) {
        static Preview of(Table table) {
            List<List<String>> rows = table.preview().stream()
                    .map(row -> row.stream()
                            .map(cell -> cell.substring(0, Math.min(cell.length(), WIDEST_CELL)))
                            .toList())
                    .toList();
            return new Preview(
                    table.file(), table.columns().stream().map(Column::label).toList(), rows);
        }
    }

    private final String problem;
    private final Question question;
    private final transient Preview preview;

    AmbiguousFileException(String problem, Question question, Preview preview) {
        super(problem + " Settle it with " + question.option + ".");
        this.problem = problem;
        this.question = question;
        this.preview = preview;
    }

    /// @param problem follows the file's name
    AmbiguousFileException(Table table, String problem, Question question) {
        this(table.file() + ": " + problem, question, Preview.of(table));
    }

    /// The message without the command line's option, for a page that offers the choice itself.
    public String problem() {
        return problem;
    }

    public Question question() {
        return question;
    }

    public Preview preview() {
        return preview;
    }
}
