package synclab.exercises.internal.submissions;

import java.util.Optional;
import java.util.regex.Pattern;
import synclab.exercises.child.Source;

/** Takes apart the name of a file in a student's work, which is a path with forward slashes. */
public final class SourceNames {
    private static final Pattern LAB_FOLDER = Pattern.compile("(?:^|/)lab(\\d\\d)/");

    private SourceNames() {}

    /** Empty, or ends with a slash. */
    public static String folderOf(Source file) {
        return file.name().substring(0, file.name().lastIndexOf('/') + 1);
    }

    public static String baseName(Source file) {
        return file.name().substring(folderOf(file).length());
    }

    /** The number of the innermost folder around the file that is named like a lab's, such as {@code lab14}. */
    public static Optional<Integer> labAround(Source file) {
        return LAB_FOLDER
                .matcher(file.name())
                .results()
                .map(folder -> Integer.valueOf(folder.group(1)))
                .reduce((outer, inner) -> inner);
    }
}
