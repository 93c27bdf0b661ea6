package synclab.exercises.internal.course;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import org.tomlj.Toml;

/** Writes a course out again, for a workspace or an autograder. No copy has the secret, or the instructor's comments. */
public final class CourseCopy {
    public static final String FILE = "synclab-course.toml";

    private CourseCopy() {}

    /** The text of each file, by its path from a workspace's root. Extensions are private, so they are left out. */
    public static Map<String, String> forStudents(Course course) {
        return Map.of(FILE, textOf(course));
    }

    public static Map<String, String> forGrader(Course course) {
        StringBuilder text = new StringBuilder(textOf(course));
        for (Course.Extension extension : course.extensions()) {
            if (course.offered().stream().anyMatch(lab -> extension.lab().orElse(lab.number()) == lab.number())) {
                text.append("\n[[extension]]\n").append(line("student", extension.student()));
                extension.lab().ifPresent(lab -> text.append(line("lab", lab)));
                text.append(line("days", extension.days()));
            }
        }
        return Map.of(FILE, text.toString());
    }

    private static String textOf(Course course) {
        StringBuilder text = new StringBuilder("# Your instructor's course. Changing this copy changes no mark.\n");
        text.append(line("format", CourseReader.FORMAT));
        if (!course.salt().isEmpty()) {
            text.append(line("salt", course.salt()));
        }
        course.entries().stream()
                .flatMap(entry -> entry.deadline().stream())
                .findFirst()
                .ifPresent(deadline ->
                        text.append(line("time_zone", deadline.due().getZone().getId())));
        for (CourseLab entry : course.entries()) {
            text.append("\n[[lab]]\n").append(line("lab", entry.lab().number())).append(line("points", entry.points()));
            entry.deadline().ifPresent(deadline -> text.append(linesOf(deadline)));
            if (!entry.hidden().isEmpty()) {
                text.append(entry.hidden().stream()
                        .sorted()
                        .map(CourseCopy::quoted)
                        .collect(joining(", ", "hidden = [", "]\n")));
            }
        }
        return text.toString();
    }

    private static String linesOf(Deadline deadline) {
        return line("due", deadline.due().toOffsetDateTime().toString())
                + line(DeadlineReader.GRACE, deadline.graceMinutes())
                + line(DeadlineReader.PERCENT_A_DAY, deadline.percentADay())
                + (deadline.lastDay().isPresent()
                        ? line(DeadlineReader.LAST_DAY, deadline.lastDay().getAsInt())
                        : "");
    }

    private static String line(String key, Object value) {
        return key + " = " + (value instanceof String text ? quoted(text) : value) + "\n";
    }

    /** The library also escapes an apostrophe, which TOML does not allow. */
    private static String quoted(String text) {
        return '"' + Toml.tomlEscape(text).toString().replace("\\'", "'") + '"';
    }
}
