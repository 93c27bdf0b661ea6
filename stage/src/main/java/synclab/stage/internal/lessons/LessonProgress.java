package synclab.stage.internal.lessons;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import synclab.runner.internal.lessons.Checklist;
import synclab.runner.internal.lessons.ChoiceOrder;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.progress.StudentProgress;

/** How far the student has got: in this lesson, and in those before it. */
public final class LessonProgress {
    /** Which of the lesson's panels is beside the run. While the student predicts, there is none. */
    public enum Part {
        NONE,
        TRY,
        WHY
    }

    private final StudentProgress student;

    /** How often each lesson has been begun, by its name. */
    private final Map<String, Integer> tries = new HashMap<>();

    private @Nullable Lesson lesson;
    private @Nullable Checklist checklist;
    private OptionalInt prediction = OptionalInt.empty();
    private Part part = Part.NONE;

    public LessonProgress(StudentProgress student) {
        this.student = student;
    }

    public StudentProgress student() {
        return student;
    }

    public void begin(Lesson next) {
        begin(next, tries.getOrDefault(next.name(), 0));
    }

    void begin(Lesson next, int earlierTries) {
        lesson = next;
        checklist = new Checklist(next);
        tries.put(next.name(), earlierTries + 1);
        prediction = OptionalInt.empty();
    }

    int earlierTries() {
        return requireNonNull(tries.get(lesson().name())) - 1;
    }

    public Lesson lesson() {
        return requireNonNull(lesson);
    }

    public Lesson.Text text() {
        return lesson().text(Messages.locale());
    }

    public Checklist checklist() {
        return requireNonNull(checklist);
    }

    /** The choices in the order to show them, each as its place in the lesson's file. */
    public List<Integer> choiceOrder() {
        return ChoiceOrder.of(lesson(), earlierTries());
    }

    public OptionalInt prediction() {
        return prediction;
    }

    public void predict(int choice) {
        prediction = OptionalInt.of(choice);
    }

    public boolean wasRight() {
        return prediction.orElseThrow() == lesson().answer();
    }

    public Part part() {
        return part;
    }

    /** Seeing why finishes a lesson. That is remembered only for a built-in one, since the list has no others. */
    public void moveTo(Part next) {
        part = next;
        if (next == Part.WHY && BuiltInLessons.includes(lesson())) {
            student.finishLesson(lesson().name(), wasRight());
        }
    }

    /** Starts afresh, for the next student at a shared machine. */
    public void forget() {
        student.forget();
        tries.clear();
    }

    /** The name of the next built-in lesson. It is empty after the last, and for a lesson that is not built in. */
    public Optional<String> next() {
        return BuiltInLessons.includes(lesson()) ? BuiltInLessons.after(lesson().name()) : Optional.empty();
    }

    /** One of the lesson's runs. A scenario's description could give the answer away, so it has none. */
    public Scenario scenarioOf(String run) {
        return requireNonNull(lesson().runs().get(run)).withoutDescription();
    }
}
