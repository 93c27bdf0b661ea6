package synclab.stage.internal.lessons;

import java.util.ArrayList;
import java.util.List;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;

/**
 * The place in a built-in lesson that a link names. It holds no prediction, so it gives no answer away.
 *
 * @param run the one on screen, or the one that the student's changes are made to
 */
public record LessonLink(String name, LessonProgress.Part part, String run) {
    /** Throws {@link BadInput} if this copy of SyncLab has no such lesson, or the lesson no such part. */
    public static LessonLink of(Link link) {
        String name = nameIn(link);
        List<LessonLink> places = new ArrayList<>(List.of(toTry(name)));
        BuiltInLessons.named(name).runs().keySet().forEach(run -> places.add(toWhy(name, run)));
        List<String> parts = places.stream().map(LessonLink::partText).toList();
        return link.get(Field.PART)
                .map(part -> places.get(parts.indexOf(Link.oneOf(Field.PART, part, parts))))
                .orElse(toQuestion(name));
    }

    /** Reads no lesson. Throws {@link BadInput} if this copy of SyncLab has none of that name. */
    public static String nameIn(Link link) {
        String given = link.get(Field.LESSON).orElseThrow();
        String name = Words.fold(given);
        if (!BuiltInLessons.NAMES.contains(name)) {
            throw ErrorCode.LINK_NO_SUCH_LESSON.errorAt(
                    Link.PLACE, Words.brief(given), Words.nearest(given, BuiltInLessons.NAMES));
        }
        if (!BuiltInLessons.has(name)) {
            throw ErrorCode.LINK_LESSON_NEEDS_DESKTOP.errorAt(Link.PLACE, name);
        }
        return name;
    }

    public static LessonLink toQuestion(String name) {
        return new LessonLink(name, LessonProgress.Part.NONE, Lesson.START);
    }

    public static LessonLink toTry(String name) {
        return new LessonLink(name, LessonProgress.Part.TRY, Lesson.START);
    }

    public static LessonLink toWhy(String name, String run) {
        return new LessonLink(name, LessonProgress.Part.WHY, run);
    }

    public Link link() {
        return addTo(Link.EMPTY);
    }

    /** This place, with another link's settings and moment. */
    public Link addTo(Link other) {
        Link lesson = other.with(Field.LESSON, name).without(Field.PART);
        return part == LessonProgress.Part.NONE ? lesson : lesson.with(Field.PART, partText());
    }

    private String partText() {
        return Words.keyOf(part) + (run.equals(Lesson.START) ? "" : "," + run);
    }
}
