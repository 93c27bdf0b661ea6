package synclab.stage.internal.causes;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.runner.TraceEvent;
import synclab.runner.internal.causes.CauseKind;

/**
 * Picks one cause to tell for a whole stall, in which each tick has its own. It is the reason that took the most ticks.
 * But on a slow link every stall starts alike, so a lost packet that then prolongs one is told instead.
 */
public final class MainCause {
    private record Tally(TraceEvent.Cause first, int ticks) {}

    private final Map<CauseKind, Tally> tallies = new EnumMap<>(CauseKind.class);
    private @Nullable Tally main;

    /** Adds the cause of the stall's next tick. */
    public void add(TraceEvent.Cause cause) {
        CauseKind kind = CauseKind.of(cause);
        Tally tally = tallies.merge(kind, new Tally(cause, 1), (old, added) -> new Tally(old.first(), old.ticks() + 1));
        if (main == null || outweighs(tally, main)) {
            main = tally;
        }
    }

    /** The cause as it was in the first tick that had it. Empty if none has been added. */
    public Optional<TraceEvent.Cause> get() {
        return Optional.ofNullable(main).map(Tally::first);
    }

    private static boolean outweighs(Tally challenger, Tally holder) {
        CauseKind challenging = CauseKind.of(challenger.first());
        CauseKind holding = CauseKind.of(holder.first());
        if (challenging == CauseKind.SLOW_LINK && isLoss(holding)) {
            return false;
        }
        return (holding == CauseKind.SLOW_LINK && isLoss(challenging)) || challenger.ticks() > holder.ticks();
    }

    private static boolean isLoss(CauseKind kind) {
        return switch (kind) {
            case LOST, DROPPED, QUEUE_FULL, CORRUPTED, BAD_SIGNATURE, BEHIND_LOST -> true;
            default -> false;
        };
    }
}
