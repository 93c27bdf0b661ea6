package synclab.exercises.labs;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.LabDefinition;

/** One exercise: a file for the student to finish, and the checks that it is marked by. */
public abstract sealed class Lab permits CodeLab, DesignLab {
    /**
     * One of the course's deliberately wrong answers: the mistake that the grader must name, and the check that must
     * fail.
     */
    public record WrongAnswer(String mistake, String check) {}

    private final LabDefinition definition;

    /** The checks that a course hides from students, when this is the lab as a student sees it. */
    private final Set<String> checksLeftOut;

    Lab(LabDefinition definition, Set<String> checksLeftOut) {
        this.definition = definition;
        this.checksLeftOut = checksLeftOut;
    }

    public int number() {
        return definition.number();
    }

    public String name() {
        return definition.name();
    }

    public String title() {
        return definition.title();
    }

    /** Such as {@code 03-prediction}. */
    public String id() {
        return folder().substring("lab".length()) + "-" + name();
    }

    /** Such as {@code lab03}: its folder in a workspace, and its package. */
    public String folder() {
        return definition.folder();
    }

    /** The file that the student edits. */
    public abstract String fileName();

    public abstract List<Criterion> criteria();

    public int maxScore() {
        return criteria().stream().mapToInt(Criterion::points).sum();
    }

    public Source starter() {
        return definition.starters().get(0);
    }

    /** The lab's README, in Markdown. */
    public String handout() {
        return definition.material("README.md");
    }

    /** The hints, from the gentlest to the one that gives most away. */
    public List<String> hints() {
        return Stream.of(definition.material("hints.txt").strip().split("\n\n", -1))
                .filter(hint -> !hint.isBlank())
                .toList();
    }

    public List<WrongAnswer> wrongAnswers() {
        return definition.wrongAnswers();
    }

    /** One of {@link Labs#SOLUTIONS}, or a wrong answer by its mistake. A student's copy of SyncLab has none. */
    public Source answer(String which) {
        return definition.answer(which).get(0);
    }

    final LabDefinition definition() {
        return definition;
    }

    final boolean has(Criterion check) {
        return !checksLeftOut.contains(check.name());
    }
}
