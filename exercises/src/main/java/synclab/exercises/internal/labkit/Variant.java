package synclab.exercises.internal.labkit;

import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.submissions.StudentIds;

/**
 * What one student's version of a personal lab is drawn from. The course's secret has no part in it, so the student's
 * machine and the grader's work out the same lab.
 *
 * @param salt public, and different in each course, so that last year's answers are of no use
 * @param student an id, which is the same in any letter case
 */
public record Variant(String salt, String student) {
    /** For showing a personal lab when no student is named. */
    public static final Variant SAMPLE = new Variant("", "sample");

    public Variant {
        student = StudentIds.canonical(student);
    }

    /** Each {@code purpose} draws other numbers. Changing how they are drawn would change every stored workspace's lab. */
    public Luck luck(String purpose) {
        return new Luck(Digests.numberOf(salt, student), purpose);
    }

    /** A starter's first line, by which the grader knows whose variant a loose file answers. */
    public String heading(String commentMark) {
        return commentMark + " " + StudentIds.line(student) + "\n";
    }
}
