package synclab.ui.internal.lessons;

import java.util.List;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;

/** The built-in lessons. Reading one checks every scenario in it, so they are read once, on first use. */
final class Course {
    /** In teaching order. */
    static final List<Lesson> LESSONS =
            Lessons.builtInNames().stream().map(Lessons::builtIn).toList();

    private Course() {}
}
