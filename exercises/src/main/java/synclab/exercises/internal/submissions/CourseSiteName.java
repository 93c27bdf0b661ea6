package synclab.exercises.internal.submissions;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.exercises.course.HandIn;

/**
 * What a file's name in a course site's bulk download says about who handed it in.
 *
 * @param student the part of the name that all of one student's files share
 * @param attempt empty unless the site keeps several
 */
public record CourseSiteName(String student, String attempt, Site site) {
    /** The sites whose names are known. */
    public enum Site {
        CANVAS,
        MOODLE,
        BLACKBOARD
    }

    /** The end of a student's part in Canvas's and Moodle's names. */
    private static final Pattern NUMBER = Pattern.compile("(?<!^anon|^LATE_anon)(?:_LATE)?_(\\d+)$");

    /** {@code Ada Byron_123_assignsubmission_file_}, alone or before a file's own name. */
    private static final Pattern MOODLE = Pattern.compile("(?s)(.+?_\\d+)_assignsubmission_.+");
    /** {@code Lab 3_abyron_attempt_2025-01-31-02-51-33}, before a file's own name or a receipt's {@code .txt}. */
    private static final Pattern BLACKBOARD =
            Pattern.compile("(?s)(.+?_.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:[_.].*)?");
    /**
     * {@code byronada_123_4567_} before a file's own name. The student may be late, or anonymous, or have typed. Canvas
     * takes the spaces, punctuation and capitals out of a name, and keeps the letters, marks and digits of any script.
     */
    private static final Pattern CANVAS = Pattern.compile(
            "(?s)((?:LATE_)?anon_\\p{Alnum}{5}|[\\w\\P{ASCII}&&[^\\p{Lu}]]*?(?:_LATE)?_\\d+)_(?:\\d+_.+|text\\.html|link\\.html)");

    /** Normalizes the student's name, so that all the files of one hand-in give equal values. */
    public CourseSiteName canonical() {
        return new CourseSiteName(StudentNames.canonical(student), attempt, site);
    }

    /** False if a person might have chosen such a name, with no course site involved. */
    public boolean certain() {
        return site != Site.CANVAS;
    }

    /** Canvas's id of the user, or Moodle's of the participant in this one assignment. Empty if the name has neither. */
    public String number() {
        Matcher number = NUMBER.matcher(student);
        return site != Site.BLACKBOARD && number.find() ? number.group(1) : "";
    }

    /** What comes before the {@link #number}. */
    public String person() {
        return NUMBER.matcher(student).replaceFirst("");
    }

    public boolean isMarkedLate() {
        return site == Site.CANVAS && student.matches("(?s)(.*_)?LATE_.*");
    }

    public static Optional<CourseSiteName> of(HandIn handIn) {
        return of(handIn.parts().get(0).getFileName().toString());
    }

    public static Optional<CourseSiteName> of(String fileName) {
        Matcher moodle = MOODLE.matcher(fileName);
        if (moodle.matches()) {
            return Optional.of(new CourseSiteName(moodle.group(1), "", Site.MOODLE));
        }
        Matcher blackboard = BLACKBOARD.matcher(fileName);
        if (blackboard.matches()) {
            return Optional.of(new CourseSiteName(blackboard.group(1), blackboard.group(2), Site.BLACKBOARD));
        }
        Matcher canvas = CANVAS.matcher(fileName);
        return canvas.matches() ? Optional.of(new CourseSiteName(canvas.group(1), "", Site.CANVAS)) : Optional.empty();
    }
}
