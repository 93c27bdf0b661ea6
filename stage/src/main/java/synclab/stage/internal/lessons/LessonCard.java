package synclab.stage.internal.lessons;

import java.util.Locale;
import synclab.runner.internal.lessons.LessonFiles;
import synclab.runner.internal.toml.CheckedTable;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.progress.StudentProgress;

/** What the list of lessons says of a built-in one. It is quick to make, since none of the lesson's scenarios is read. */
public record LessonCard(String title, String question) {
    public static LessonCard of(String name) {
        CheckedTable file = LessonFiles.parse(name);
        String language = Messages.locale().getLanguage();
        CheckedTable words = file.table(file.has(language) ? language : Locale.ENGLISH.getLanguage());
        return new LessonCard(BuiltInLessons.numberOf(name) + ". " + words.text("title"), words.text("question"));
    }

    /** Empty for a lesson that is not finished. */
    public static String wordsFor(StudentProgress.LessonOutcome outcome) {
        return switch (outcome) {
            case PREDICTED_RIGHT -> Messages.get("lesson.right");
            case PREDICTED_WRONG -> Messages.get("lesson.done");
            case NOT_FINISHED -> "";
        };
    }
}
