package synclab.runner.lesson;

import java.util.List;
import java.util.Optional;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.sources.SourceFiles;
import synclab.runner.internal.sources.SourceLine;

/**
 * A few lines of the engines, from the copy of their source that the build puts beside their classes.
 *
 * @param file where the lines are now, such as "statesync/ReplayReconciler.java"
 * @param firstLine counts from 1
 */
public record Excerpt(String file, int firstLine, List<String> lines) {
    /** The resource folder that holds the copy of the source. A students' handout leaves it out, since it holds the labs' answers. */
    public static final String SOURCES = SourceFiles.FOLDER;

    /** A later release may repeat a quoted line once or twice. A quote that is on more lines was always too vague. */
    private static final int MOST_REPEATS = 3;

    /**
     * Starts at the one line that holds {@code from}. Empty if there is no longer one such line, or if this copy of
     * SyncLab has no source: the lesson then opens without it.
     */
    static Optional<Excerpt> of(String file, String from, int count) {
        if (!SourceFiles.areIncluded()) {
            return Optional.empty();
        }
        if (!file.matches("(\\w+/)+\\w+\\.java")) {
            throw ErrorCode.NOT_A_SOURCE_FILE.error(file);
        }
        List<SourceLine> found = SourceLine.holding(from, file);
        if (found.size() > MOST_REPEATS
                && found.stream().allMatch(line -> line.file().equals(file))) {
            throw ErrorCode.QUOTE_ON_MANY_LINES.error(file, found.size(), from);
        }
        return found.size() == 1 ? Optional.of(startingAt(found.get(0), count)) : Optional.empty();
    }

    private static Excerpt startingAt(SourceLine first, int count) {
        List<String> all = SourceFiles.linesOf(first.file());
        String lines = String.join("\n", all.subList(first.index(), Math.min(all.size(), first.index() + count)));
        return new Excerpt(
                first.file(), first.index() + 1, lines.stripIndent().lines().toList());
    }
}
