package synclab.stage.internal.play;

import java.util.function.Supplier;
import synclab.core.game.Buttons;
import synclab.stage.internal.keys.SteeringKey;

/** Passes the keyboard to a round. Space has two jobs: it jumps during a round, and otherwise starts one. */
public final class RoundKeys {
    /** Someone who is still jumping when the time runs out has not asked for a rematch. */
    private static final long PAUSE_AFTER_JUMP_NANOS = 1_000_000_000;

    private final Supplier<Round> current;
    private final Runnable start;
    private long noStartBeforeNanos = Long.MIN_VALUE;

    public RoundKeys(Supplier<Round> current, Runnable start) {
        this.current = current;
        this.start = start;
    }

    /** {@code nanos} is the real time. */
    public void press(SteeringKey key, long nanos) {
        Round round = current.get();
        boolean isSpace = key == SteeringKey.SPACE;
        if (round.isUnderWay()) {
            round.press(playerOf(key), key.button());
            if (isSpace
                    && round.phase() == Round.Phase.PLAYING
                    && round.setup().game().controls().takes(Buttons.JUMP)) {
                noStartBeforeNanos = nanos + PAUSE_AFTER_JUMP_NANOS;
            }
        } else if (isSpace && round.phase() != Round.Phase.GUESSING && nanos >= noStartBeforeNanos) {
            start.run();
        }
    }

    public void release(SteeringKey key) {
        current.get().release(playerOf(key), key.button());
    }

    private int playerOf(SteeringKey key) {
        return key.playerAmong(current.get().setup().people().size());
    }
}
