package synclab.runner.internal.lessons;

import java.util.List;
import java.util.Optional;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;

/** Reads the keys of a lesson file that say what the window shows. Each may be left out. */
public final class PresentationReader {
    public static final List<String> KEYS = List.of("screen", "events", "figures", "pause_before", "shuffle");

    /** More would push the lesson's controls out of sight. */
    private static final int MAX_FIGURES = 4;

    private enum Screen {
        STAGE,
        DETAILS
    }

    private PresentationReader() {}

    public static Lesson.Presentation read(CheckedTable top, Scenario start, int choiceCount) {
        boolean onStage = top.has("screen") && isOnStage(top, start);
        List<String> events = top.at(
                "events",
                () -> top.list("events").stream()
                        .map(name -> listed(LessonEvent.parse(name), onStage, List.of()))
                        .distinct()
                        .toList());
        Optional<String> pauseBefore = top.has("pause_before")
                ? Optional.of(top.at(
                        "pause_before", () -> listed(LessonEvent.parse(top.code("pause_before")), onStage, events)))
                : Optional.empty();
        return new Lesson.Presentation(
                onStage, isAlone(top), events, figuresOf(top), pauseBefore, shuffledChoices(top, choiceCount));
    }

    /** Whether {@code beside} asks for no second engine. */
    public static boolean isAlone(CheckedTable top) {
        return top.has("beside") && top.code("beside").equalsIgnoreCase("none");
    }

    /** Returns the event's name, or throws if the student would never see such an event. */
    static String listed(LessonEvent event, boolean onStage, List<String> events) {
        if (onStage && !event.isOnStage()) {
            throw ErrorCode.EVENT_NOT_ON_STAGE.error(event.key());
        }
        if (!events.isEmpty() && !events.contains(event.key())) {
            throw ErrorCode.EVENT_NOT_LISTED.error(event.key());
        }
        return event.key();
    }

    private static boolean isOnStage(CheckedTable top, Scenario start) {
        Screen screen = Words.find(Screen.values(), top.code("screen"))
                .orElseThrow(() -> ErrorCode.BAD_LESSON_SCREEN.errorAt(top.placeOf("screen")));
        if (screen == Screen.STAGE && start.get(Settings.ENGINE) == Engine.ECHO) {
            throw ErrorCode.ECHO_NOT_ON_STAGE.errorAt(top.placeOf("screen"));
        }
        return screen == Screen.STAGE;
    }

    private static List<Metric> figuresOf(CheckedTable top) {
        List<Metric> figures = top.at(
                "figures",
                () -> top.list("figures").stream()
                        .map(name -> Words.find(Metric.values(), name)
                                .orElseThrow(() -> ErrorCode.NOT_A_METRIC.error(Words.brief(name))))
                        .distinct()
                        .toList());
        if (figures.size() > MAX_FIGURES) {
            throw ErrorCode.TOO_MANY_FIGURES.errorAt(top.placeOf("figures"), MAX_FIGURES);
        }
        return figures;
    }

    private static int shuffledChoices(CheckedTable top, int choiceCount) {
        String value = top.has("shuffle") ? Words.fold(top.asWritten("shuffle")) : "false";
        if (value.equals("true") || value.equals("false")) {
            return value.equals("true") ? choiceCount : 0;
        }
        if (!value.matches("[2-" + choiceCount + "](\\.0+)?")) {
            throw ErrorCode.BAD_SHUFFLE.errorAt(top.placeOf("shuffle"), choiceCount);
        }
        return top.number("shuffle", 2, choiceCount);
    }
}
