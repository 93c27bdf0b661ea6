package synclab.exercises.internal.gradebook;

import java.util.List;
import synclab.exercises.course.HandIn;

/**
 * Whose a submission says it is, before it is compared with the other submissions.
 *
 * @param students none if it names nobody in the class, and several if what it says fits more than one
 * @param declaredIds the ids in its own files
 */
record Claim(HandIn handIn, List<Student> students, Evidence evidence, List<String> declaredIds) {
    /** What points to the student. */
    enum Evidence {
        SITE_ID("site id"),
        ID_IN_NAME("id in name"),
        FULL_NAME("full name"),
        /** A copy declares the same id as its original, so this one is on trust. */
        DECLARED_ID("declared id");

        private final String label;

        Evidence(String label) {
            this.label = label;
        }

        String label() {
            return label;
        }
    }

    boolean isOnTrust() {
        return evidence == Evidence.DECLARED_ID;
    }
}
