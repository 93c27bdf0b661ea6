package synclab.exercises.internal.course;

import static synclab.exercises.internal.ownlabs.folder.TomlText.line;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import synclab.exercises.internal.ownlabs.OwnLab;
import synclab.exercises.internal.ownlabs.folder.TomlText;
import synclab.exercises.labs.Lab;

/** Writes a course out again, for a workspace or an autograder. No copy has the secret, or the instructor's comments. */
public final class CourseCopy {
    public static final String FILE = "synclab-course.toml";

    /** Holds a folder for each of the instructor's own labs. */
    private static final String OWN_LABS = "synclab-course/";

    private CourseCopy() {}

    /** The text of each file, by its path from a workspace's root. Extensions and aliases are private, so they are left out. */
    public static Map<String, String> forStudents(Course course) {
        return filesOf(course, textOf(course), (lab, own) -> own.forStudents());
    }

    /** {@code seeds} gives the seed that each lab will be graded on. */
    public static Map<String, String> forGrader(Course course, ToLongFunction<Lab> seeds) {
        StringBuilder text = new StringBuilder(textOf(course));
        for (Course.Extension extension : course.extensions()) {
            text.append("\n[[extension]]\n").append(line("student", extension.student()));
            extension.lab().ifPresent(lab -> text.append(line("lab", lab)));
            text.append(line("days", extension.days()));
        }
        for (Course.Alias alias : course.aliases()) {
            text.append("\n[[alias]]\n")
                    .append(line("student", alias.student()))
                    .append(line("typed", alias.typed()));
        }
        return filesOf(course, text.toString(), (lab, own) -> own.forGrader(seeds.applyAsLong(lab)));
    }

    private static Map<String, String> filesOf(
            Course course, String text, BiFunction<Lab, OwnLab, Map<String, String>> copyOf) {
        Map<String, String> files = new TreeMap<>(Map.of(FILE, text));
        for (Lab lab : course.offered()) {
            OwnLab.behind(lab)
                    .ifPresent(own -> copyOf.apply(lab, own)
                            .forEach((name, content) -> files.put(OWN_LABS + lab.folder() + "/" + name, content)));
        }
        return files;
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
            text.append("\n[[lab]]\n")
                    .append(
                            OwnLab.behind(entry.lab()).isPresent()
                                    ? line("folder", OWN_LABS + entry.lab().folder())
                                    : line("lab", entry.lab().number()))
                    .append(line("points", entry.points()));
            entry.deadline().ifPresent(deadline -> text.append(linesOf(deadline)));
            if (!entry.hidden().isEmpty()) {
                text.append("hidden = " + TomlText.list(entry.hidden().stream().sorted()) + "\n");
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
}
