package synclab.stage.internal.recording;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import synclab.core.internal.EventType;
import synclab.runner.TraceEvent;
import synclab.runner.internal.effects.ThingEvents;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.words.StageWords;
import synclab.statesync.internal.HitBehindCover;

/**
 * An event about things that is worth telling, in words: a guess and its outcome, a hit behind cover, or a peek. An effect
 * that was certain when it was shown is no news.
 */
public record ThingNews(StageEvent.Kind kind, TraceEvent.Named source) {
    public static Optional<ThingNews> of(TraceEvent event) {
        return event instanceof TraceEvent.Named named
                ? kindOf(named).map(kind -> new ThingNews(kind, named))
                : Optional.empty();
    }

    /** The player who notices it. */
    public int player() {
        return kind == StageEvent.Kind.COVER ? (int) valueOf(source, "target") : source.node();
    }

    /** Whether this player saw another first. Only the other's machine reports that. */
    boolean isPeekBy(int player) {
        return kind == StageEvent.Kind.PEEK && valueOf(source, "peeker") == player;
    }

    public String headline(Playfield field, StageWords words) {
        return words.get("news." + source.name(), arguments(field, words).toArray());
    }

    /** Peers have no server, so their reasons differ. */
    public String why(Playfield field, boolean amongPeers, StageWords words) {
        String key = "news." + source.name() + ".why";
        return words.get(
                amongPeers && words.has(key + ".peers") ? key + ".peers" : key,
                arguments(field, words).toArray());
    }

    private List<Object> arguments(Playfield field, StageWords words) {
        if (kind == StageEvent.Kind.COVER) {
            return List.of(player(), valueOf(source, "shooter"), Playfield.cellsOf((int) valueOf(source, "distance")));
        } else if (kind == StageEvent.Kind.PEEK) {
            return List.of(player(), valueOf(source, "peeker"), valueOf(source, "advantage_ms"));
        }
        String name = field.kinds().get((int) valueOf(source, "kind") - 1).name();
        return List.of(player(), words.nameOfKind(name), source.fields().getOrDefault("after_ms", 0L));
    }

    private static Optional<StageEvent.Kind> kindOf(TraceEvent.Named event) {
        if (is(event, ThingEvents.EFFECT_TAKEN_BACK, ThingEvents.SPAWN_TAKEN_BACK)) {
            return Optional.of(StageEvent.Kind.DENIED);
        } else if (is(event, ThingEvents.SPAWN_PREDICTED, ThingEvents.SPAWN_HANDED_OVER)
                || (is(event, ThingEvents.EFFECT_SHOWN, ThingEvents.EFFECT_CONFIRMED)
                        && valueOf(event, "guessed") == 1)) {
            return Optional.of(StageEvent.Kind.PREDICTED);
        } else if (is(event, HitBehindCover.EVENT)) {
            return Optional.of(StageEvent.Kind.COVER);
        }
        return is(event, ThingEvents.PEEKED) && valueOf(event, "advantage_ms") > 0
                ? Optional.of(StageEvent.Kind.PEEK)
                : Optional.empty();
    }

    private static boolean is(TraceEvent.Named event, EventType... types) {
        return List.of(types).stream().anyMatch(type -> type.name().equals(event.name()));
    }

    private static long valueOf(TraceEvent.Named event, String field) {
        return Objects.requireNonNull(event.fields().get(field), field);
    }
}
