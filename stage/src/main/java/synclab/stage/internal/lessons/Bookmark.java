package synclab.stage.internal.lessons;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Words;
import synclab.stage.internal.progress.StudentProgress;

/** Keeps a student's prediction and ticks, for a page that is built anew from each link, and may be reloaded at any time. */
public final class Bookmark {
    /** The earlier tries, the prediction, the part, and then the steps that are done: {@code 0,2,try,look,far}. */
    private static final Pattern FORM = Pattern.compile("(\\d{1,6}),(\\d),(\\w+)(.*)");

    private Bookmark() {}

    /**
     * Goes as near to a link's place as the student may. Whoever has not predicted is asked the question first. Whoever
     * has read why, and comes back to the question, begins the lesson anew.
     */
    public static LessonProgress open(StudentProgress student, LessonLink place) {
        Lesson lesson = BuiltInLessons.named(place.name());
        LessonProgress progress = new LessonProgress(student);
        Matcher kept = FORM.matcher(student.bookmarkIn(place.name()));
        if (!kept.matches()
                || Integer.parseInt(kept.group(2))
                        >= lesson.text(Locale.ENGLISH).choices().size()) {
            progress.begin(lesson);
            return progress;
        }
        int earlierTries = Integer.parseInt(kept.group(1));
        if (place.part() == LessonProgress.Part.NONE && kept.group(3).equals(Words.keyOf(LessonProgress.Part.WHY))) {
            progress.begin(lesson, earlierTries + 1);
            return progress;
        }
        progress.begin(lesson, earlierTries);
        progress.predict(Integer.parseInt(kept.group(2)));
        List<String> done = List.of(kept.group(4).split(",", -1));
        lesson.steps().stream().filter(step -> done.contains(step.name())).forEach(progress.checklist()::tick);
        progress.moveTo(place.part());
        return progress;
    }

    /** The student must have predicted. */
    public static void save(LessonProgress progress) {
        String done = progress.lesson().steps().stream()
                .filter(progress.checklist()::isDone)
                .map(step -> "," + step.name())
                .collect(joining());
        progress.student()
                .putBookmark(
                        progress.lesson().name(),
                        progress.earlierTries() + "," + progress.prediction().orElseThrow() + ","
                                + Words.keyOf(progress.part()) + done);
    }
}
