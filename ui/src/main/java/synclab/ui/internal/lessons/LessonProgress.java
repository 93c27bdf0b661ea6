package synclab.ui.internal.lessons;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.ui.internal.kit.BackgroundJob;
import synclab.ui.internal.words.Messages;

/** How far the student has got: in this lesson, and in those before it. */
public final class LessonProgress {
    final BackgroundJob<LessonResults> evidence = new BackgroundJob<>();

    /** Whether the first prediction was right, by the name of each lesson whose answer has been seen. */
    private final Map<String, Boolean> finished = new HashMap<>();

    private @Nullable Lesson lesson;
    private OptionalInt prediction = OptionalInt.empty();

    void begin(Lesson next) {
        lesson = next;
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

    OptionalInt prediction() {
        return prediction;
    }

    void predict(int choice) {
        prediction = OptionalInt.of(choice);
    }

    boolean wasRight() {
        return prediction.orElseThrow() == lesson().answer();
    }

    void finish() {
        finished.putIfAbsent(lesson().name(), wasRight());
    }

    Optional<Boolean> outcomeOf(String name) {
        return Optional.ofNullable(finished.get(name));
    }

    /**
     * Returns the name of the next built-in lesson. It is empty after the last, and for a lesson that is not built in.
     */
    Optional<String> next() {
        List<String> names = Lessons.builtInNames();
        int next = names.indexOf(lesson().name()) + 1;
        return next > 0 && next < names.size() ? Optional.of(names.get(next)) : Optional.empty();
    }
}
