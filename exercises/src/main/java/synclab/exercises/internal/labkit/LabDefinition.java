package synclab.exercises.internal.labkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Source;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Materials;
import synclab.runner.scenario.BadInput;

/**
 * What a lab's own package says about the lab. A subclass declares it all in its constructor, and {@link Lab} shows it
 * to the rest of SyncLab. By default the handout, the starter and the answers are resources, which are found by
 * the lab's number.
 */
public abstract class LabDefinition {
    private final int number;
    private final String name;
    private final String title;
    private final List<Lab.WrongAnswer> wrongAnswers = new ArrayList<>();
    private @Nullable QuestionTemplate question;

    /** {@code name} is what users may type in place of the number, such as {@code prediction}. */
    protected LabDefinition(int number, String name, String title) {
        this.number = number;
        this.name = name;
        this.title = title;
    }

    public final int number() {
        return number;
    }

    public final String name() {
        return name;
    }

    public final String title() {
        return title;
    }

    /** Such as {@code lab03}. */
    public final String folder() {
        return (number < 10 ? "lab0" : "lab") + number;
    }

    /** The file that the student edits. If an answer has several, it is the main one. */
    public abstract String fileName();

    /** One of the lab's own files, such as {@code README.md} or {@code hints.txt}. */
    public String material(String file) {
        return Materials.text(Materials.LABS + folder() + "/" + file);
    }

    /** The files that the student starts from and hands in, the main one first. */
    public List<Source> starters() {
        return List.of(new Source(fileName(), material(fileName())));
    }

    /** The names of the right answers. */
    public List<String> solutions() {
        return Labs.SOLUTIONS;
    }

    /** The names of the right answers, and then of the wrong ones. */
    public final List<String> answerNames() {
        return Stream.concat(solutions().stream(), wrongAnswers.stream().map(Lab.WrongAnswer::mistake))
                .toList();
    }

    /** The files of one of the {@link #answerNames}, the main one first. */
    public final List<Source> answer(String which) {
        if (answerNames().isEmpty()) {
            throw new BadInput("this copy of lab " + number + " has no solution.");
        }
        if (!answerNames().contains(which)) {
            throw new BadInput("lab " + number + " has no answer called \"" + which + "\". It has "
                    + String.join(", ", answerNames()) + ".");
        }
        LabResources.requireAnswers();
        return filesOfAnswer(which);
    }

    protected List<Source> filesOfAnswer(String which) {
        return List.of(
                new Source(fileName(), Materials.text(Materials.ANSWERS + folder() + "/" + which + "/" + fileName())));
    }

    public final List<Lab.WrongAnswer> wrongAnswers() {
        return List.copyOf(wrongAnswers);
    }

    /** Whether a wrong answer's failure must bear that answer's name. If not, failing the right check is enough. */
    public boolean namesMistakes() {
        return true;
    }

    /** Empty if the quiz has no question on this lab. */
    public final Optional<QuestionTemplate> question() {
        return Optional.ofNullable(question);
    }

    /** Declares that the answer called {@code mistake} must fail {@code check} with that diagnosis. */
    protected final void wrong(String mistake, String check) {
        wrongAnswers.add(new Lab.WrongAnswer(mistake, check));
    }

    /** Gives the lab a question in {@code lab quiz}. */
    protected final void quiz(QuestionTemplate template) {
        question = template;
    }
}
