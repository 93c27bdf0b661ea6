package synclab.runner.internal.lessons;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.scenario.Words;

/** The kinds of event that a lesson file can name. The window has a kind of the same name for each. */
public enum LessonEvent {
    STALL,
    CORRECTION,
    DESYNC,
    ROLLBACK,
    WORLD_REPAIR,
    PREDICTED,
    DENIED,
    COVER,
    PEEK,
    DIAGNOSIS,
    HIT,
    MISS,
    STARVED,
    REFUSED,
    ILLEGAL,
    JOIN,
    LEAVE,
    BLOCKED;

    /** The stage has the first few. The others are listed only in Details. */
    public boolean isOnStage() {
        return compareTo(PEEK) <= 0;
    }

    public String key() {
        return Words.keyOf(this);
    }

    public static LessonEvent parse(String text) {
        return Words.find(values(), text)
                .orElseThrow(() -> ErrorCode.NOT_A_LESSON_EVENT.error(
                        Words.brief(text),
                        Stream.of(values()).map(LessonEvent::key).collect(joining(", "))));
    }

    /** The kind that has the name of one of the window's own kinds, if a lesson can name it. */
    public static Optional<LessonEvent> like(Enum<?> kind) {
        return Words.find(values(), kind.name());
    }
}
