package synclab.exercises.internal.submissions;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/** The ids from which students' variants are drawn, and the line by which a file says whose it is. */
public final class StudentIds {
    /** A workspace's file that holds the line. {@code lab submit} packs it. */
    public static final String FILE = "student.toml";

    private static final int LONGEST = 80;
    private static final String ID = "[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}@._+' -]{0," + (LONGEST - 1) + "}";

    /** Alone on its line, or in a comment. */
    private static final Pattern LINE = Pattern.compile("(?im)^[ \\t#/]*student[ \\t]*=[ \\t]*[\"“]([^\"”\\n]+)[\"”]");

    private StudentIds() {}

    /** The same text for every way to type one id. */
    public static String canonical(String id) {
        return StudentNames.caseless(id).strip();
    }

    /** Throws {@link BadInput} unless this can be an id. */
    public static String checked(String typed) {
        if (!isId(typed)) {
            throw new BadInput("\"" + Words.brief(typed) + "\" cannot be a student's id. Use up to " + LONGEST
                    + " letters, digits and signs among @ . _ + ' -, as the course site has it.");
        }
        return canonical(typed);
    }

    public static String line(String id) {
        return "student = \"" + id + "\"";
    }

    /** The id that the file says it was made for. */
    public static Optional<String> declaredIn(Source file) {
        Matcher line = LINE.matcher(StudentNames.canonical(file.text()));
        return line.find() && isId(line.group(1)) ? Optional.of(canonical(line.group(1))) : Optional.empty();
    }

    /** The text without any line that says whose it is. */
    public static String withoutLine(String text) {
        return LINE.matcher(text).replaceAll("");
    }

    /** Every id that one student's files declare, with that of {@link #FILE} first. There should be at most one. */
    public static List<String> declaredIn(Work work) {
        return work.files().stream()
                .sorted(Comparator.comparing(file -> !file.name().endsWith(FILE)))
                .flatMap(file -> declaredIn(file).stream())
                .distinct()
                .toList();
    }

    private static boolean isId(String text) {
        return canonical(text).matches(ID);
    }
}
