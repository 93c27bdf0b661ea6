package synclab.exercises.internal.course;

import java.util.List;
import java.util.Optional;
import synclab.exercises.labs.Lab;

/** Keeps the labs of one course apart, for the commands that name them and the grader that looks for their answers. */
public final class LabClashes {
    private LabClashes() {}

    /** Says why such a lab cannot join the others, if it cannot. */
    public static Optional<String> of(int number, String name, String fileName, List<Lab> others) {
        for (Lab other : others) {
            if (other.number() == number && other.name().equals(name)) {
                return Optional.of("lab " + number + " is in the course twice. Remove one of them.");
            } else if (other.number() == number) {
                return Optional.of(name + " and " + other.name() + " are both lab " + number
                        + ". Give one of them another number.");
            } else if (other.name().equals(name)) {
                return Optional.of("labs " + other.number() + " and " + number + " are both called " + name
                        + ". Give your own another name.");
            } else if (other.fileName().equalsIgnoreCase(fileName)) {
                return Optional.of("labs " + other.number() + " and " + number + " are both answered in " + fileName
                        + ", so a loose file could be either's. Give your own another file name.");
            }
        }
        return Optional.empty();
    }
}
