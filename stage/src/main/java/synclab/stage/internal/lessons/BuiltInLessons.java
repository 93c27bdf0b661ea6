package synclab.stage.internal.lessons;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import synclab.runner.internal.lessons.LessonFiles;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;

/** The built-in lessons. Reading one checks every scenario in it, so each is read once, on first use. */
public final class BuiltInLessons {
    /** In teaching order. */
    public static final List<String> NAMES = LessonFiles.names();

    private static final Map<String, Lesson> READ = new ConcurrentHashMap<>();

    private BuiltInLessons() {}

    public static Lesson named(String name) {
        return READ.computeIfAbsent(name, Lessons::builtIn);
    }

    /** What {@link #named} has yet to do for a lesson, in steps that a page can spread over its frames. */
    public static List<Runnable> stepsToRead(String name) {
        return READ.containsKey(name)
                ? List.of()
                : List.of(() -> LessonFiles.parse(name), () -> LessonFiles.runsOf(name), () -> named(name));
    }

    /** Whether this copy of SyncLab has the lesson. The browser edition leaves out those that need Details. */
    public static boolean has(String name) {
        return LessonFiles.textOf(name).isPresent();
    }

    /** A lesson's place in the list, from 1. It is the same in the window and the page. */
    public static int numberOf(String name) {
        return NAMES.indexOf(name) + 1;
    }

    /** A lesson file may have a built-in's name, so the words are compared too. */
    public static boolean includes(Lesson lesson) {
        return NAMES.contains(lesson.name()) && named(lesson.name()).texts().equals(lesson.texts());
    }

    static Optional<String> after(String name) {
        return NAMES.subList(numberOf(name), NAMES.size()).stream()
                .filter(BuiltInLessons::has)
                .findFirst();
    }
}
