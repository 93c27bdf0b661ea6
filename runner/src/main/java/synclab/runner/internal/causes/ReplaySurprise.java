package synclab.runner.internal.causes;

import java.util.List;
import java.util.Optional;
import synclab.core.Correction;

/**
 * A replay starts from the server's position and runs among the players of the newest snapshot, so it may meet a
 * collision that the first prediction did not, or miss one. A tiny error can thus set off a large jump, and it is the
 * jump that the player sees.
 */
final class ReplaySurprise {
    private ReplaySurprise() {}

    /**
     * The collision that made most of the jump, or else the cause of the error that set the correction off.
     *
     * @param predicted the unacknowledged moves as they were before the replay
     */
    static Finding orElse(Finding trigger, Correction correction, List<Move> predicted, List<Move> replayed) {
        if (trigger.kind() == CauseKind.BLOCKED_ON_SERVER
                || trigger.kind() == CauseKind.BLOCKED_ON_CLIENT
                || trigger.kind() == CauseKind.ROUNDING) {
            return trigger;
        }
        Offset jump = Offset.between(correction.before(), correction.after());
        Offset fromCollisions = Offset.NONE;
        Optional<Finding> surprise = Optional.empty();
        for (int index = 0; index < replayed.size(); index++) {
            Move now = replayed.get(index);
            Move then = predicted.get(index);
            if (now.isBlocked() == then.isBlocked()) {
                continue;
            }
            Offset change = now.step().minus(then.step());
            fromCollisions = fromCollisions.plus(change);
            if (surprise.isEmpty() && change.along(jump) > 0) {
                surprise = Optional.of(
                        new Finding(now.isBlocked() ? CauseKind.BLOCKED_IN_REPLAY : CauseKind.FREED_IN_REPLAY)
                                .with(Fact.NUMBER, correction.ack() + 1L + index)
                                .with(Fact.OTHER, (now.isBlocked() ? now : then).blocker()));
            }
        }
        return fromCollisions.along(jump) > jump.minus(fromCollisions).along(jump) ? surprise.orElse(trigger) : trigger;
    }
}
