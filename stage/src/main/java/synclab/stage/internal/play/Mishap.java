package synclab.stage.internal.play;

import java.util.Optional;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageEvents;

/**
 * A moment in which the network showed on one player's screen.
 *
 * @param amount for a freeze or a denial how long it lasted in milliseconds, and otherwise the distance in thousandths of a cell
 * @param lostMicros how much play it was worth, by which mishaps of different kinds are compared: a distance counts as
 *     the time that the grid game's players take to walk it
 */
public record Mishap(Kind kind, int player, long micros, long amount, long lostMicros) {
    /** In lower case, a kind's name is part of the key of its words. */
    public enum Kind {
        FREEZE,
        /** A correction or a rollback moved the player itself. */
        PULL,
        /** Something else jumped. See {@link Jumps}. */
        JUMP,
        /** The screen showed an effect, such as a hit or a goal, that then did not happen. */
        DENIAL
    }

    /** The event that explains it, among those of the same round on the stage. One tick often has several. */
    public Optional<StageEvent> eventAmong(StageEvents events) {
        return events.upTo(micros).stream()
                .filter(event -> event.micros() == micros && event.node() == player && isToldBy(event.kind()))
                .findFirst();
    }

    private boolean isToldBy(StageEvent.Kind told) {
        return switch (kind) {
            case FREEZE -> told == StageEvent.Kind.FREEZE;
            case PULL -> told.isRepair();
            case JUMP -> told == StageEvent.Kind.WORLD_REPAIR || told == StageEvent.Kind.ROLLBACK;
            case DENIAL -> told == StageEvent.Kind.DENIED;
        };
    }
}
