package synclab.exercises.labs;

import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.runner.scenario.BadInput;

/** One exercise: a file for the student to finish, and the checks that it is marked by. */
public abstract sealed class Lab permits CodeLab, DesignLab {
    /**
     * One of the course's deliberately wrong answers: the mistake that the grader must name, and the check that must
     * fail.
     */
    public record WrongAnswer(String mistake, String check) {}

    private final LabDefinition definition;

    Lab(LabDefinition definition) {
        this.definition = definition;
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
        return twoDigits() + "-" + name();
    }

    /** Such as {@code lab03}: its folder in a workspace, and its package. */
    public String folder() {
        return "lab" + twoDigits();
    }

    /** The file that the student edits. */
    public abstract String fileName();

    public abstract List<Criterion> criteria();

    public int maxScore() {
        return criteria().stream().mapToInt(Criterion::points).sum();
    }

    public Source starter() {
        return new Source(fileName(), material(fileName()));
    }

    /** The lab's README, in Markdown. */
    public String handout() {
        return material("README.md");
    }

    /** The hints, from the gentlest to the one that gives most away. */
    public List<String> hints() {
        return List.of(material("hints.txt").strip().split("\n\n", -1));
    }

    public List<WrongAnswer> wrongAnswers() {
        return definition.wrongAnswers();
    }

    /** One of {@link Labs#SOLUTIONS}, or a wrong answer by its mistake. A student's copy of SyncLab has none. */
    public Source answer(String which) {
        List<String> known = Stream.concat(
                        Labs.SOLUTIONS.stream(), wrongAnswers().stream().map(WrongAnswer::mistake))
                .toList();
        if (!known.contains(which)) {
            throw new BadInput("lab " + number() + " has no answer called \"" + which + "\". It has "
                    + String.join(", ", known) + ".");
        }
        return new Source(
                fileName(),
                Materials.find(Materials.ANSWERS + folder() + "/" + which + "/" + fileName())
                        .orElseThrow(() ->
                                new BadInput("this copy of SyncLab holds no answers. Use the instructor's copy.")));
    }

    final String material(String file) {
        return Materials.text(Materials.LABS + folder() + "/" + file);
    }

    private String twoDigits() {
        return (number() < 10 ? "0" : "") + number();
    }
}
