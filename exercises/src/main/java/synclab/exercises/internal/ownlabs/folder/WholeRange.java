package synclab.exercises.internal.ownlabs.folder;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;

/** The whole numbers that a lab's files write as {@code "-5..20"}, both ends included. */
public record WholeRange(long least, long most) {
    private static final Pattern WRITTEN = Pattern.compile("(-?\\d{1,18}) *\\.\\. *(-?\\d{1,18})");

    /** Empty unless this value of a TOML file is a range. */
    public static Optional<WholeRange> of(Object value) {
        Matcher ends = WRITTEN.matcher(value instanceof String text ? CheckedTable.asCode(text) : "");
        if (!ends.matches()) {
            return Optional.empty();
        }
        WholeRange range = new WholeRange(Long.parseLong(ends.group(1)), Long.parseLong(ends.group(2)));
        if (range.least > range.most) {
            throw new BadInput("the range \"" + ends.group() + "\" is empty. Put the smaller number first.");
        }
        return Optional.of(range);
    }

    public long size() {
        return most - least + 1;
    }
}
