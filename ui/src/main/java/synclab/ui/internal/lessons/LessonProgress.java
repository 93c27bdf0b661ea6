package synclab.ui.internal.lessons;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import synclab.runner.internal.lessons.Checklist;
import synclab.runner.internal.lessons.ChoiceOrder;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Lesson;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.progress.StudentProgress;
import synclab.ui.internal.kit.BackgroundJob;

/** How far the student has got: in this lesson, and in those before it. */
public final class LessonProgress {
    /** Which of the lesson's panels is beside the run. */
    enum Part {
        NONE,
        TRY,
        WHY
    }

    final BackgroundJob<LessonResults> evidence = new BackgroundJob<>();
    final StudentProgress student;

    /** How often each lesson has been begun in this window, by its name. */
    private final Map<String, Integer> tries = new HashMap<>();

    private @Nullable Lesson lesson;
    private @Nullable Checklist checklist;
    private List<Integer> choiceOrder = List.of();
    private OptionalInt prediction = OptionalInt.empty();
    private Part part = Part.NONE;

    public LessonProgress(StudentProgress student) {
        this.student = student;
    }

    void begin(Lesson next) {
        lesson = next;
        checklist = new Checklist(next);
        choiceOrder = ChoiceOrder.of(next, tries.merge(next.name(), 1, Integer::sum) - 1);
        prediction = OptionalInt.empty();
        measure();
    }

    void measure() {
        Lesson measured = lesson();
        evidence.start(progress -> new LessonResults(measured.runs()));
    }

    Lesson lesson() {
        return Objects.requireNonNull(lesson);
    }

    Lesson.Text text() {
        return lesson().text(Messages.locale());
    }

    Checklist checklist() {
        return Objects.requireNonNull(checklist);
    }

    /** The choices in the order to show them, each as its place in the lesson's file. */
    List<Integer> choiceOrder() {
        return choiceOrder;
    }

    OptionalInt prediction() {
        return prediction;
    }

    void predict(int choice) {
        prediction = OptionalInt.of(choice);
    }

    boolean wasRight() {
        return prediction.orElseThrow() == lesson().answer();
    }

    Part part() {
        return part;
    }

    /** Seeing why finishes a lesson. That is remembered only for a built-in one, since the list has no others. */
    void moveTo(Part next) {
        part = next;
        if (next == Part.WHY && placeInCourse() >= 0) {
            student.finishLesson(lesson().name(), wasRight());
        }
    }

    /** Starts afresh, for the next student at a shared machine. */
    void forget() {
        student.forget();
        tries.clear();
    }

    /** Returns the next built-in lesson. It is empty after the last, and for a lesson that is not built in. */
    Optional<Lesson> next() {
        int next = placeInCourse() + 1;
        return next > 0 && next < Course.LESSONS.size() ? Optional.of(Course.LESSONS.get(next)) : Optional.empty();
    }

    /** A lesson file may have a built-in's name, so the words are compared too. */
    private int placeInCourse() {
        return IntStream.range(0, Course.LESSONS.size())
                .filter(place -> Course.LESSONS.get(place).name().equals(lesson().name())
                        && Course.LESSONS.get(place).texts().equals(lesson().texts()))
                .findFirst()
                .orElse(-1);
    }
}
