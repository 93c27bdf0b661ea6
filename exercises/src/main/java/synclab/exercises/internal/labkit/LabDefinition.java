package synclab.exercises.internal.labkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.exercises.labs.Lab;

/**
 * What a lab's own package says about the lab. A subclass declares it all in its constructor, and {@link Lab} shows it
 * to the rest of SyncLab. The handout, the starter and the answers are resources, which are found by the lab's number.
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

    public final List<Lab.WrongAnswer> wrongAnswers() {
        return List.copyOf(wrongAnswers);
    }

    /** Empty if the quiz has no question on this lab. */
    public final Optional<QuestionTemplate> question() {
        return Optional.ofNullable(question);
    }

    /** Declares that the answer in the folder called {@code mistake} must fail {@code check} with that diagnosis. */
    protected final void wrong(String mistake, String check) {
        wrongAnswers.add(new Lab.WrongAnswer(mistake, check));
    }

    /** Gives the lab a question in {@code lab quiz}. */
    protected final void quiz(QuestionTemplate template) {
        question = template;
    }
}
